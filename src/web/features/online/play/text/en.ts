export const en = {
  link: {
    opening: 'Finding the table…',
    lost: 'No connection. Trying again…',
    busy: 'The server is busy. Trying again shortly…',
    damaged:
      'The table is damaged on the server, so play cannot go on. Whoever runs the server can restore it from a backup.',
    replaced: 'Your seat is open in too many windows.',
    useHere: 'Play here',
  },
  play: {
    tool: 'Table',
    say: 'Say something',
    call: '● Your turn',
    rematchCall: '● Rematch',
    sending: 'Your move is on its way…',
    watching: 'You are watching.',
    unseated: 'Your link no longer works, so you are watching.',
    lostSeat: (host: string) =>
      `Is one of the seats yours? Open the link where you usually play, or ask ${host} for a new one.`,
    nowHost: 'You are now the host, and look after the seats under “Table”.',
    saidToThoseHere: 'Only those who have the table open just now will see it.',
    hostsSeat: 'Is one of the seats yours? You can take it back under “Table”.',
    isAway: (name: string) => `${name} is not at the table.`,
    letBotPlay: 'Let a bot play',
    botFor: (name: string) => `Let a bot play for ${name}?`,
    untilBack: (name: string) => `The bot plays until ${name} comes back.`,
    botPlays: 'A bot is playing for you.',
    takeBack: 'Take my seat back',
    reissued: (name: string) => `The host has made a new link for ${name}.`,
    joined: (name: string) => `${name} has taken a bot’s seat.`,
    rematchBegun: 'A rematch has begun. Press “Play again” to go there.',
  },
  phrases: {
    hello: 'Hello!',
    'well-played': 'Well played!',
    oops: 'Oops!',
    lucky: 'Lucky!',
    'one-moment': 'One moment',
    thanks: 'Thanks!',
  },
  missed: {
    title: 'Since you last looked',
    byBot: 'A bot played for you',
    ownCard: (card: string) => `Your card is the ${card}.`,
    fetching: 'Finding out what has happened…',
    skip: 'Skip',
    failed: 'What happened meanwhile cannot be shown.',
    retry: 'Try again',
  },
  wait: {
    title: (names: string) => `Waiting for ${names}`,
    since: (moment: string) => `Since ${moment}.`,
    mayLeave: 'You can close the page and come back later.',
    botFrom: (name: string, moment: string) => `A bot may play for ${name} from ${moment}.`,
    warning: (moment: string) =>
      `The others are waiting for you. From ${moment} they may let a bot play for you.`,
    overdue: 'The others are waiting for you, and may now let a bot play for you.',
  },
  moment: {
    yesterday: (time: string) => `${time} yesterday`,
    today: (time: string) => `${time} today`,
    tomorrow: (time: string) => `${time} tomorrow`,
    on: (day: string, time: string) => `${time} on ${day}`,
  },
  forced: {
    label: 'Play for me when only one card is allowed',
    hint: 'The match goes faster, but this can give a little away: the others may guess that you had no choice.',
  },
  club: {
    pending: (club: string) => `Saving in the club ${club}…`,
    filed: (club: string) => `Saved in the club ${club}.`,
    refused: (club: string) =>
      `The result could not be saved in the club ${club}. An editor can add it there.`,
    former: (club: string) =>
      `This match will not be saved in the club ${club}, as its editing link no longer works.`,
    counts: 'The match counts in the statistics.',
    botSeated: 'The match does not count in the club’s statistics, as a bot has a seat.',
    leftToBot: (names: string) =>
      `The match does not count in the club’s statistics, as a bot made over a quarter of the moves for ${names}.`,
    countsUnless:
      'The match counts in the club’s statistics, unless a bot ends up making over a quarter of someone’s moves.',
    soFar: (name: string, byBot: number, moves: number) =>
      `Moves by a bot for ${name} so far: ${byBot} of ${moves}.`,
  },
};

export type PlayText = typeof en;
