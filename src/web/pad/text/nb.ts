import type { PadText } from './en.ts';

export const nb: PadText = {
  title: 'Poengblokk',
  about: 'Holder styr på poengene når dere spiller med ekte kort.',
  start: {
    title: 'Nytt parti',
    players: 'Spillere, med klokka rundt bordet',
    player: (number) => `Spiller ${number}`,
    clear: (number) => `Tøm spiller ${number}`,
    offered: 'Trykk på navnene i rekkefølge, eller skriv.',
    faults: {
      empty: 'Skriv et navn.',
      'too-long': 'Navnet er for langt.',
      repeated: 'To spillere kan ikke hete det samme.',
    },
    firstDealer: 'Hvem gir først?',
    drawLots: 'Trekk lodd',
    standard: 'standard',
    changed: 'endret',
  },
  list: {
    title: 'Partiene deres',
    open: 'Åpne',
    newer: 'Et parti her trenger en nyere Stikk.',
    states: { unsent: 'Ferdig', waiting: 'Venter på å bli sendt', refused: 'Kunne ikke sendes' },
    unsentWarning: 'Det har ikke kommet fram til klubben, og blir ikke sendt.',
  },
  sheet: {
    enter: 'Før inn spillet',
    roles: (dealer, cutter) => `${dealer} gir, ${cutter} tar av.`,
    correct: (deal) => `Rett spill ${deal}`,
    notCounted: 'teller ikke',
    surplus: (deal) =>
      `Partiet var slutt etter spill ${deal}. De senere spillene er tatt vare på, men teller ikke.`,
    stop: 'Avslutt nå',
    stopQuestion: 'Avslutte partiet slik det står?',
    stopAdvice:
      'Den som leder nå, vinner. Dere kan spille videre igjen helt til resultatet er sendt.',
    stopped: 'Partiet ble avsluttet før tiden.',
    resume: 'Spill videre',
  },
  entry: {
    counts: { hearts: 'Hjerter', sproyte: 'Stikk' },
    ask: {
      hearts: (name) => `${name}: hvor mange hjerter?`,
      sproyte: (name) => `${name}: hvor mange stikk?`,
    },
    rest: (name, count) => `${name} har resten: ${count}.`,
    wrongSum: {
      hearts: (sum) => `Det blir ${sum} hjerter, ikke 13.`,
      sproyte: (sum) => `Det blir ${sum} stikk, ikke 12.`,
    },
    noCount: (name) => `${name} mangler et tall.`,
    missing: {
      'no-queen': 'Velg hvem som fikk spar dame.',
      'no-jack': 'Velg hvem som fikk ruter knekt.',
      'no-mode': 'Velg nullo, trumf eller grand.',
    },
    unsaid: 'ikke noe tall ennå',
    points: (points) => `${points} poeng`,
    took: (card) => `Hvem fikk ${card}?`,
    moon: 'Månen',
    whoShot: 'Hvem skjøt månen?',
    trumps: 'Trumffarge',
    save: 'Lagre',
    remove: 'Fjern',
    removeQuestion: (deal) => `Fjerne spill ${deal}?`,
    removeAdvice: 'Poengene fra spillet forsvinner, og senere spill rykker opp.',
  },
  send: {
    to: (club) => `Send til ${club}`,
    noClub:
      'Partiet er lagret her. Skal det sendes til en klubb, åpner du klubbens ' +
      'redigeringslenke eller oppretter en.',
    sending: (club) => `Sender til ${club}…`,
    offline: (club) =>
      `Ingen forbindelse. Partiet venter, og sendes av seg selv til ${club} når Stikk ` +
      'er åpen og har nett.',
    busy: (club) =>
      `Serveren kan ikke ta imot akkurat nå. Partiet venter, og sendes av seg selv til ${club}.`,
    retry: 'Prøv nå',
    sent: (club) => `Partiet er lagret i ${club}.`,
    wrongKey: (club) =>
      `Ikke sendt: nettleseren har ingen gyldig redigeringslenke til ${club}. Partiet ` +
      'er lagret her. Åpne den nye lenken og send på nytt.',
    gone: (club) =>
      `Ikke sendt: lenken til ${club} virker ikke lenger. Partiet er lagret her. Åpne ` +
      'den nye lenken og send på nytt.',
    refused: (club) => `${club} ville ikke ta imot partiet. Det er lagret her.`,
    closed: 'Poengtavlen er lukket. Feil rettes i klubben når partiet har kommet fram.',
  },
  limits: {
    plainHttp:
      'Adressen har ikke HTTPS, så skjermen kan slukke, og blokken kan ikke åpnes uten ' +
      'nett. Poengene blir likevel lagret.',
    noOffline: 'Denne nettleseren kan ikke åpne blokken uten nett. Hold siden åpen.',
    noWakeLock: 'Nettleseren vil ikke holde skjermen på.',
  },
  missing: {
    title: 'Poengblokken er ikke her',
    advice: 'Poengene lagres bare i nettleseren der partiet ble startet.',
  },
};
