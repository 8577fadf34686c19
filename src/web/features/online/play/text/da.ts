import type { PlayText } from './en.ts';

export const da: PlayText = {
  link: {
    opening: 'Finder bordet…',
    lost: 'Ingen forbindelse. Prøver igen…',
    busy: 'Serveren har travlt. Prøver igen om lidt…',
    damaged:
      'Bordet er beskadiget på serveren, så spillet kan ikke fortsætte. Den, der driver serveren, kan gendanne det fra en sikkerhedskopi.',
    replaced: 'Din plads er åben i for mange vinduer.',
    useHere: 'Spil her',
  },
  play: {
    tool: 'Bordet',
    say: 'Sig noget',
    call: '● Din tur',
    rematchCall: '● Nyt spil',
    sending: 'Dit træk er på vej…',
    watching: 'Du ser på.',
    unseated: 'Dit link virker ikke længere, så du ser på.',
    lostSeat: (host) =>
      `Er en af pladserne din? Åbn linket dér, hvor du plejer at spille, eller bed ${host} om et nyt.`,
    nowHost: 'Du er nu vært og tager dig af pladserne under »Bordet«.',
    saidToThoseHere: 'Kun de, der har bordet åbent lige nu, ser det.',
    hostsSeat: 'Er en af pladserne din? Du kan få den igen under »Bordet«.',
    isAway: (name) => `${name} er ikke ved bordet.`,
    letBotPlay: 'Lad en robot spille',
    botFor: (name) => `Skal en robot spille for ${name}?`,
    untilBack: (name) => `Robotten spiller, indtil ${name} kommer tilbage.`,
    botPlays: 'En robot spiller for dig.',
    takeBack: 'Tag min plads igen',
    reissued: (name) => `Værten har lavet et nyt link til ${name}.`,
    joined: (name) => `${name} har overtaget en robots plads.`,
    rematchBegun: 'Et nyt spil er begyndt. Tryk på »Spil igen« for at gå derhen.',
  },
  phrases: {
    hello: 'Hej!',
    'well-played': 'Godt spillet!',
    oops: 'Ups!',
    lucky: 'Sikke et held!',
    'one-moment': 'Lige et øjeblik',
    thanks: 'Tak!',
  },
  missed: {
    title: 'Dette er sket siden sidst',
    byBot: 'En robot spillede for dig',
    ownCard: (card) => `Dit kort er ${card}.`,
    fetching: 'Henter det, der er sket…',
    skip: 'Spring over',
    failed: 'Det, der er sket siden sidst, kan ikke vises.',
    retry: 'Prøv igen',
  },
  wait: {
    title: (names) => `Venter på ${names}`,
    since: (moment) => `Siden ${moment}.`,
    mayLeave: 'Du kan roligt gå og komme igen senere.',
    botFrom: (name, moment) => `En robot kan spille for ${name} fra ${moment}.`,
    warning: (moment) =>
      `De andre venter på dig. Fra ${moment} kan de lade en robot spille for dig.`,
    overdue: 'De andre venter på dig og kan nu lade en robot spille for dig.',
  },
  moment: {
    yesterday: (time) => `i går kl. ${time}`,
    today: (time) => `i dag kl. ${time}`,
    tomorrow: (time) => `i morgen kl. ${time}`,
    on: (day, time) => `${day} kl. ${time}`,
  },
  forced: {
    label: 'Spil for mig, når kun ét kort er tilladt',
    hint: 'Spillet går hurtigere, men det kan røbe lidt: De andre kan gætte, at du ikke havde noget valg.',
  },
  club: {
    pending: (club) => `Gemmer i klubben ${club}…`,
    filed: (club) => `Gemt i klubben ${club}.`,
    refused: (club) =>
      `Resultatet kunne ikke gemmes i klubben ${club}. Den, der kan redigere, kan tilføje det der.`,
    former: (club) =>
      `Dette spil gemmes ikke i klubben ${club}, da redigeringslinket ikke virker længere.`,
    counts: 'Spillet tæller med i statistikken.',
    botSeated: 'Spillet tæller ikke med i klubbens statistik, da en robot sidder med ved bordet.',
    leftToBot: (names) =>
      `Spillet tæller ikke med i klubbens statistik, da en robot lavede mere end en fjerdedel af trækkene for ${names}.`,
    countsUnless:
      'Spillet tæller med i klubbens statistik, medmindre en robot ender med at lave mere end en fjerdedel af en spillers træk.',
    soFar: (name, byBot, moves) =>
      `Indtil nu har en robot taget ${byBot} af ${moves} træk for ${name}.`,
  },
};
