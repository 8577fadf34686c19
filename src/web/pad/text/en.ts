export const en = {
  title: 'Score pad',
  about: 'Keeps the score when you play with real cards.',
  start: {
    title: 'New match',
    players: 'Players, clockwise round the table',
    player: (number: number) => `Player ${number}`,
    clear: (number: number) => `Clear player ${number}`,
    offered: 'Tap the names in order, or write them.',
    faults: {
      empty: 'Write a name.',
      'too-long': 'The name is too long.',
      repeated: 'Two players cannot have the same name.',
    },
    firstDealer: 'Who deals first?',
    drawLots: 'Draw lots',
    standard: 'standard',
    changed: 'changed',
  },
  list: {
    title: 'Your matches',
    open: 'Open',
    newer: 'A match here needs a newer Stikk.',
    states: { unsent: 'Finished', waiting: 'Waiting to be sent', refused: 'Could not be sent' },
    unsentWarning: 'It has not reached the club, and will not be sent.',
  },
  sheet: {
    enter: 'Enter the deal',
    roles: (dealer: string, cutter: string) => `${dealer} deals, ${cutter} cuts.`,
    correct: (deal: number) => `Correct deal ${deal}`,
    notCounted: 'does not count',
    surplus: (deal: number) =>
      `The match was over after deal ${deal}. The later deals are kept, but do not count.`,
    stop: 'End now',
    stopQuestion: 'End the match as it stands?',
    stopAdvice: 'Whoever leads now wins. You can play on again until the result is sent.',
    stopped: 'The match was ended early.',
    resume: 'Play on',
  },
  entry: {
    counts: { hearts: 'Hearts', sproyte: 'Tricks' },
    ask: {
      hearts: (name: string) => `${name}: how many hearts?`,
      sproyte: (name: string) => `${name}: how many tricks?`,
    },
    rest: (name: string, count: number) => `${name} has the rest: ${count}.`,
    wrongSum: {
      hearts: (sum: number) => `That makes ${sum} hearts, not 13.`,
      sproyte: (sum: number) => `That makes ${sum} tricks, not 12.`,
    },
    noCount: (name: string) => `${name} has no number yet.`,
    missing: {
      'no-queen': 'Choose who took the queen.',
      'no-jack': 'Choose who took the jack.',
      'no-mode': 'Choose nullo, trumps or grand.',
    },
    unsaid: 'no number yet',
    points: (points: string) => `${points} ${points === '1' ? 'point' : 'points'}`,
    took: (card: string) => `Who took the ${card}?`,
    moon: 'Moon',
    whoShot: 'Who shot the moon?',
    trumps: 'Trump suit',
    save: 'Save',
    remove: 'Remove',
    removeQuestion: (deal: number) => `Remove deal ${deal}?`,
    removeAdvice: 'Its points go, and any later deals move up.',
  },
  send: {
    to: (club: string) => `Send to ${club}`,
    noClub: 'The match is kept here. To send it to a club, open its editing link or start one.',
    sending: (club: string) => `Sending to ${club}…`,
    offline: (club: string) =>
      `No connection. The match is waiting, and goes to ${club} by itself when Stikk ` +
      'is open and online.',
    busy: (club: string) =>
      `The server cannot take the match just now. It is waiting, and goes to ${club} by itself.`,
    retry: 'Try now',
    sent: (club: string) => `The match is saved in ${club}.`,
    wrongKey: (club: string) =>
      `Not sent: this browser has no working editing link to ${club}. The match is ` +
      'kept. Open the new link, and send it again.',
    gone: (club: string) =>
      `Not sent: ${club} is no longer at its link. The match is kept. Open the new ` +
      'link, and send it again.',
    refused: (club: string) => `${club} would not take the match. It is kept here.`,
    closed: 'The sheet is closed. Mistakes are corrected in the club, once the match is there.',
  },
  limits: {
    plainHttp:
      'This address has no HTTPS, so the screen may go dark and the pad cannot be ' +
      'opened offline. The score is still saved.',
    noOffline: 'This browser cannot open the pad offline. Keep the page open.',
    noWakeLock: 'The browser will not keep the screen on.',
  },
  missing: {
    title: 'The score pad is not here',
    advice: 'A pad is kept only in the browser where it was started.',
  },
};

export type PadText = typeof en;
