import type { PadText } from './en.ts';

export const da: PadText = {
  title: 'Regnskabsblok',
  about: 'Fører regnskabet, når I spiller med rigtige kort.',
  start: {
    title: 'Nyt spil',
    players: 'Spillere, med uret rundt om bordet',
    player: (number) => `Spiller ${number}`,
    clear: (number) => `Ryd spiller ${number}`,
    offered: 'Tryk på navnene i rækkefølge, eller skriv.',
    faults: {
      empty: 'Skriv et navn.',
      'too-long': 'Navnet er for langt.',
      repeated: 'To spillere kan ikke hedde det samme.',
    },
    firstDealer: 'Hvem giver først?',
    drawLots: 'Træk lod',
    standard: 'standard',
    changed: 'ændret',
  },
  list: {
    title: 'Jeres spil',
    open: 'Åbn',
    newer: 'Et spil her kræver en nyere Stikk.',
    states: {
      unsent: 'Færdigt',
      waiting: 'Venter på at blive sendt',
      refused: 'Kunne ikke sendes',
    },
    unsentWarning: 'Det er ikke nået frem til klubben og bliver ikke sendt.',
  },
  sheet: {
    enter: 'Skriv runden ind',
    roles: (dealer, cutter) => `${dealer} giver, ${cutter} tager af.`,
    correct: (deal) => `Ret runde ${deal}`,
    notCounted: 'tæller ikke',
    surplus: (deal) =>
      `Spillet var slut efter runde ${deal}. De senere runder er gemt, men tæller ikke.`,
    stop: 'Slut nu',
    stopQuestion: 'Afslut spillet, som det står?',
    stopAdvice: 'Den, der fører nu, vinder. I kan spille videre igen, indtil resultatet er sendt.',
    stopped: 'Spillet blev afsluttet før tid.',
    resume: 'Spil videre',
  },
  entry: {
    counts: { hearts: 'Hjerter', sproyte: 'Stik' },
    ask: {
      hearts: (name) => `${name}: hvor mange hjerter?`,
      sproyte: (name) => `${name}: hvor mange stik?`,
    },
    rest: (name, count) => `${name} har resten: ${count}.`,
    wrongSum: {
      hearts: (sum) => `Det giver ${sum} hjerter, ikke 13.`,
      sproyte: (sum) => `Det giver ${sum} stik, ikke 12.`,
    },
    noCount: (name) => `${name} mangler et tal.`,
    missing: {
      'no-queen': 'Vælg, hvem der fik spar dame.',
      'no-jack': 'Vælg, hvem der fik ruder knægt.',
      'no-mode': 'Vælg nolo, trumf eller grand.',
    },
    unsaid: 'intet tal endnu',
    points: (points) => `${points} point`,
    took: (card) => `Hvem fik ${card}?`,
    moon: 'Månen',
    whoShot: 'Hvem skød månen?',
    trumps: 'Trumfkulør',
    save: 'Gem',
    remove: 'Fjern',
    removeQuestion: (deal) => `Fjern runde ${deal}?`,
    removeAdvice: 'Rundens point forsvinder, og senere runder rykker op.',
  },
  send: {
    to: (club) => `Send til ${club}`,
    noClub:
      'Spillet er gemt her. Skal det sendes til en klub, så åbn klubbens ' +
      'redigeringslink, eller opret en.',
    sending: (club) => `Sender til ${club}…`,
    offline: (club) =>
      `Ingen forbindelse. Spillet venter og sendes af sig selv til ${club}, når Stikk ` +
      'er åben og på nettet.',
    busy: (club) =>
      `Serveren kan ikke tage imod lige nu. Spillet venter og sendes af sig selv til ${club}.`,
    retry: 'Prøv nu',
    sent: (club) => `Spillet er gemt i ${club}.`,
    wrongKey: (club) =>
      `Ikke sendt: browseren har intet gyldigt redigeringslink til ${club}. Spillet er ` +
      'gemt her. Åbn det nye link, og send igen.',
    gone: (club) =>
      `Ikke sendt: linket til ${club} virker ikke længere. Spillet er gemt her. Åbn ` +
      'det nye link, og send igen.',
    refused: (club) => `${club} ville ikke tage imod spillet. Det er gemt her.`,
    closed: 'Regnskabet er lukket. Fejl rettes i klubben, når spillet er nået frem.',
  },
  limits: {
    plainHttp:
      'Adressen har ikke HTTPS, så skærmen kan slukke, og blokken kan ikke åbnes uden ' +
      'net. Regnskabet bliver stadig gemt.',
    noOffline: 'Denne browser kan ikke åbne blokken uden net. Hold siden åben.',
    noWakeLock: 'Browseren vil ikke holde skærmen tændt.',
  },
  missing: {
    title: 'Regnskabet er her ikke',
    advice: 'Et regnskab gemmes kun i den browser, hvor det blev startet.',
  },
};
