import type { PlayText } from './en.ts';

export const nb: PlayText = {
  link: {
    opening: 'Finner bordet…',
    lost: 'Ingen forbindelse. Prøver igjen…',
    busy: 'Serveren er opptatt. Prøver igjen om litt…',
    damaged:
      'Bordet er skadet på serveren, så partiet kan ikke fortsette. Den som drifter serveren, kan gjenopprette det fra en sikkerhetskopi.',
    replaced: 'Plassen din er åpen i for mange vinduer.',
    useHere: 'Spill her',
  },
  play: {
    tool: 'Bordet',
    say: 'Si noe',
    call: '● Din tur',
    rematchCall: '● Nytt parti',
    sending: 'Trekket ditt er på vei…',
    watching: 'Du ser på.',
    unseated: 'Lenken din virker ikke lenger, så du ser på.',
    lostSeat: (host) =>
      `Er en av plassene din? Åpne lenken der du pleier å spille, eller be ${host} om en ny.`,
    nowHost: 'Du er nå vert og tar deg av plassene under «Bordet».',
    saidToThoseHere: 'Bare de som har bordet åpent akkurat nå, ser det.',
    hostsSeat: 'Er en av plassene din? Du kan få den tilbake under «Bordet».',
    isAway: (name) => `${name} er ikke ved bordet.`,
    letBotPlay: 'La en robot spille',
    botFor: (name) => `Skal en robot spille for ${name}?`,
    untilBack: (name) => `Roboten spiller til ${name} kommer tilbake.`,
    botPlays: 'En robot spiller for deg.',
    takeBack: 'Ta plassen tilbake',
    reissued: (name) => `Verten har laget en ny lenke til ${name}.`,
    joined: (name) => `${name} har tatt over plassen til en robot.`,
    rematchBegun: 'Et nytt parti er i gang. Trykk på «Nytt parti» for å gå dit.',
  },
  phrases: {
    hello: 'Hei!',
    'well-played': 'Godt spilt!',
    oops: 'Oi sann!',
    lucky: 'For en flaks!',
    'one-moment': 'Et øyeblikk',
    thanks: 'Takk!',
  },
  missed: {
    title: 'Dette har skjedd siden sist',
    byBot: 'En robot spilte for deg',
    ownCard: (card) => `Kortet ditt er ${card}.`,
    fetching: 'Henter det som har skjedd…',
    skip: 'Hopp over',
    failed: 'Det som har skjedd siden sist, kan ikke vises.',
    retry: 'Prøv igjen',
  },
  wait: {
    title: (names) => `Venter på ${names}`,
    since: (moment) => `Siden ${moment}.`,
    mayLeave: 'Du kan trygt gå og komme tilbake senere.',
    botFrom: (name, moment) => `En robot kan spille for ${name} fra ${moment}.`,
    warning: (moment) => `De andre venter på deg. Fra ${moment} kan de la en robot spille for deg.`,
    overdue: 'De andre venter på deg og kan nå la en robot spille for deg.',
  },
  moment: {
    yesterday: (time) => `i går kl. ${time}`,
    today: (time) => `i dag kl. ${time}`,
    tomorrow: (time) => `i morgen kl. ${time}`,
    on: (day, time) => `${day} kl. ${time}`,
  },
  forced: {
    label: 'Spill for meg når bare ett kort er tillatt',
    hint: 'Partiet går raskere, men det kan røpe litt: De andre kan gjette at du ikke hadde noe valg.',
  },
  club: {
    pending: (club) => `Lagrer i klubben ${club}…`,
    filed: (club) => `Lagret i klubben ${club}.`,
    refused: (club) =>
      `Resultatet kunne ikke lagres i klubben ${club}. Den som kan redigere, kan legge det inn der.`,
    former: (club) =>
      `Dette partiet lagres ikke i klubben ${club}, fordi redigeringslenken ikke virker lenger.`,
    counts: 'Partiet teller med i statistikken.',
    botSeated: 'Partiet teller ikke med i klubbens statistikk, fordi en robot sitter ved bordet.',
    leftToBot: (names) =>
      `Partiet teller ikke med i klubbens statistikk, fordi en robot gjorde mer enn en firedel av trekkene for ${names}.`,
    countsUnless:
      'Partiet teller med i klubbens statistikk, med mindre en robot ender med å gjøre mer enn en firedel av trekkene til en spiller.',
    soFar: (name, byBot, moves) =>
      `Så langt har en robot gjort ${byBot} av ${moves} trekk for ${name}.`,
  },
};
