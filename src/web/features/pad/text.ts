import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  title: 'Score pad',
  about: 'Keeps the score when you play with real cards.',
  start: {
    title: 'New match',
    count: 'Number of players',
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
    states: {
      unsent: 'Finished',
      waiting: 'Waiting to be sent',
      refused: 'Could not be sent',
      asking: 'Needs your answer',
    },
    unsentWarning: 'It has not reached the club, and will not be sent.',
  },
  sheet: {
    enter: 'Enter the deal',
    correct: (deal: number) => `Correct deal ${deal}`,
    notCounted: 'does not count',
    surplus: (deal: number) =>
      `The match was over after deal ${deal}. The later deals are kept, but do not count.`,
    stop: 'End now',
    stopQuestion: 'End the match as it stands?',
    stopAdvice: 'Whoever leads now wins. You can play on again until the result is sent.',
    stopped: 'The match was ended early.',
    resume: 'Play on',
    sitsOut: (name: string) => `${name} sits out.`,
    satOut: 'sat out',
  },
  seats: {
    title: 'Change names or seats',
    advice: 'The players sit clockwise in this order. The points follow a player who is moved.',
    up: (name: string) => `Move ${name} up`,
    down: (name: string) => `Move ${name} down`,
    dealer: (deal: number) => `Who is the dealer in deal ${deal}?`,
  },
  entry: {
    rest: (name: string, count: number) => `${name} has the rest: ${count}.`,
    noCount: (name: string) => `${name} has no number yet.`,
    unsaid: 'no number yet',
    points: (points: string) => `${points} ${points === '1' ? 'point' : 'points'}`,
    save: 'Save',
    remove: 'Remove',
    removeQuestion: (deal: number) => `Remove deal ${deal}?`,
    removeAdvice: 'Its points go, and any later deals move up.',
    whoSatOut: 'Who sat out?',
  },
  send: {
    to: (club: string) => `Send to ${club}`,
    noClub: 'The match is kept here. To send it to a club, open its editing link or start one.',
    noClubHere: 'The match is kept here. To send it to a club, start one.',
    deviceFull: (club: string) =>
      `There is no room on this device, so the match is not in ${club} yet. Free some space.`,
    deviceRefused: (club: string) =>
      `The browser will not store the match in ${club} just now. Stikk keeps trying.`,
    outOfReach: (club: string) =>
      `Not sent: ${club} cannot be reached from here. The match is kept.`,
    sending: (club: string) => `Sending to ${club}…`,
    offline: (club: string) =>
      `No connection. The match is waiting, and goes to ${club} by itself when Stikk ` +
      'is open and online.',
    busy: (club: string) =>
      `The server cannot take the match just now. It is waiting, and goes to ${club} by itself.`,
    retry: 'Try now',
    sent: (club: string) => `The match was sent to ${club}.`,
    maybeSame: (club: string) =>
      `Not saved yet. ${club} already has the match below. Is it the same one?`,
    wonBy: (names: string) => `Won by ${names}`,
    same: 'Yes, it is the same match',
    another: 'No, this is another match',
    joined: (club: string) =>
      `The details are added to the match that ${club} had. It counts once.`,
    hadIt: (club: string) => `${club} had the match already, and nothing was changed.`,
    twinChanged: (club: string) =>
      `Not saved: the match in ${club} has been changed or deleted meanwhile. Send it again.`,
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

const da: PadText = {
  title: 'Regnskabsblok',
  about: 'Fører regnskabet, når I spiller med rigtige kort.',
  start: {
    title: 'Nyt spil',
    count: 'Antal spillere',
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
      asking: 'Venter på dit svar',
    },
    unsentWarning: 'Det er ikke nået frem til klubben og bliver ikke sendt.',
  },
  sheet: {
    enter: 'Skriv runden ind',
    correct: (deal) => `Ret runde ${deal}`,
    notCounted: 'tæller ikke',
    surplus: (deal) =>
      `Spillet var slut efter runde ${deal}. De senere runder er gemt, men tæller ikke.`,
    stop: 'Slut nu',
    stopQuestion: 'Afslut spillet, som det står?',
    stopAdvice: 'Den, der fører nu, vinder. I kan spille videre igen, indtil resultatet er sendt.',
    stopped: 'Spillet blev afsluttet før tid.',
    resume: 'Spil videre',
    sitsOut: (name) => `${name} sidder over.`,
    satOut: 'sad over',
  },
  seats: {
    title: 'Ret navne eller pladser',
    advice: 'Spillerne sidder med uret i denne rækkefølge. Pointene følger med den, der flyttes.',
    up: (name) => `Flyt ${name} op`,
    down: (name) => `Flyt ${name} ned`,
    dealer: (deal) => `Hvem giver i runde ${deal}?`,
  },
  entry: {
    rest: (name, count) => `${name} har resten: ${count}.`,
    noCount: (name) => `${name} mangler et tal.`,
    unsaid: 'intet tal endnu',
    points: (points) => `${points} point`,
    save: 'Gem',
    remove: 'Fjern',
    removeQuestion: (deal) => `Fjern runde ${deal}?`,
    removeAdvice: 'Rundens point forsvinder, og senere runder rykker op.',
    whoSatOut: 'Hvem sad over?',
  },
  send: {
    to: (club) => `Send til ${club}`,
    noClub:
      'Spillet er gemt her. Skal det sendes til en klub, så åbn klubbens ' +
      'redigeringslink, eller opret en.',
    noClubHere: 'Spillet er gemt her. Opret en klub, hvis du vil sende det til en.',
    deviceFull: (club) =>
      `Der er ikke plads på enheden, så spillet er ikke i ${club} endnu. Frigør noget plads.`,
    deviceRefused: (club) =>
      `Browseren vil ikke gemme spillet i ${club} lige nu. Stikk bliver ved med at prøve.`,
    outOfReach: (club) => `Ikke sendt: ${club} kan ikke nås herfra. Spillet er gemt.`,
    sending: (club) => `Sender til ${club}…`,
    offline: (club) =>
      `Ingen forbindelse. Spillet venter og sendes af sig selv til ${club}, når Stikk ` +
      'er åben og på nettet.',
    busy: (club) =>
      `Serveren kan ikke tage imod lige nu. Spillet venter og sendes af sig selv til ${club}.`,
    retry: 'Prøv nu',
    sent: (club) => `Spillet blev sendt til ${club}.`,
    maybeSame: (club) =>
      `Ikke gemt endnu. ${club} har i forvejen det spil, der står herunder. Er det det samme?`,
    wonBy: (names) => `Vundet af ${names}`,
    same: 'Ja, det er samme spil',
    another: 'Nej, det er et andet spil',
    joined: (club) => `Detaljerne er føjet til det spil, ${club} havde. Det tæller én gang.`,
    hadIt: (club) => `${club} havde spillet i forvejen, og intet er ændret.`,
    twinChanged: (club) =>
      `Ikke gemt: spillet i ${club} er ændret eller slettet i mellemtiden. Send igen.`,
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

const nb: PadText = {
  title: 'Poengblokk',
  about: 'Holder styr på poengene når dere spiller med ekte kort.',
  start: {
    title: 'Nytt parti',
    count: 'Antall spillere',
    players: 'Spillere, med klokka rundt bordet',
    player: (number) => `Spiller ${number}`,
    clear: (number) => `Fjern navnet på spiller ${number}`,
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
    states: {
      unsent: 'Ferdig',
      waiting: 'Venter på å bli sendt',
      refused: 'Kunne ikke sendes',
      asking: 'Venter på svar fra deg',
    },
    unsentWarning: 'Det har ikke kommet fram til klubben, og blir ikke sendt.',
  },
  sheet: {
    enter: 'Før inn spillet',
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
    sitsOut: (name) => `${name} står over.`,
    satOut: 'sto over',
  },
  seats: {
    title: 'Rett navn eller plasser',
    advice: 'Spillerne sitter med klokka i denne rekkefølgen. Poengene følger den som flyttes.',
    up: (name) => `Flytt ${name} opp`,
    down: (name) => `Flytt ${name} ned`,
    dealer: (deal) => `Hvem gir i spill ${deal}?`,
  },
  entry: {
    rest: (name, count) => `${name} har resten: ${count}.`,
    noCount: (name) => `${name} mangler et tall.`,
    unsaid: 'ikke noe tall ennå',
    points: (points) => `${points} poeng`,
    save: 'Lagre',
    remove: 'Fjern',
    removeQuestion: (deal) => `Fjerne spill ${deal}?`,
    removeAdvice: 'Poengene fra spillet forsvinner, og senere spill rykker opp.',
    whoSatOut: 'Hvem sto over?',
  },
  send: {
    to: (club) => `Send til ${club}`,
    noClub:
      'Partiet er lagret her. Skal det sendes til en klubb, åpner du klubbens ' +
      'redigeringslenke eller oppretter en.',
    noClubHere: 'Partiet er lagret her. Opprett en klubb hvis du vil sende det til en.',
    deviceFull: (club) =>
      `Det er ikke plass på enheten, så partiet er ikke i ${club} ennå. Frigjør litt plass.`,
    deviceRefused: (club) =>
      `Nettleseren vil ikke lagre partiet i ${club} akkurat nå. Stikk fortsetter å prøve.`,
    outOfReach: (club) => `Ikke sendt: ${club} kan ikke nås herfra. Partiet er tatt vare på.`,
    sending: (club) => `Sender til ${club}…`,
    offline: (club) =>
      `Ingen forbindelse. Partiet venter, og sendes av seg selv til ${club} når Stikk ` +
      'er åpen og har nett.',
    busy: (club) =>
      `Serveren kan ikke ta imot akkurat nå. Partiet venter, og sendes av seg selv til ${club}.`,
    retry: 'Prøv nå',
    sent: (club) => `Partiet ble sendt til ${club}.`,
    maybeSame: (club) =>
      `Ikke lagret ennå. ${club} har allerede partiet nedenfor. Er det det samme?`,
    wonBy: (names) => `Vunnet av ${names}`,
    same: 'Ja, det er samme parti',
    another: 'Nei, det er et annet parti',
    joined: (club) => `Detaljene er lagt til partiet som ${club} hadde. Det teller én gang.`,
    hadIt: (club) => `${club} hadde partiet fra før, og ingenting er endret.`,
    twinChanged: (club) =>
      `Ikke lagret: partiet i ${club} er endret eller slettet i mellomtiden. Send på nytt.`,
    wrongKey: (club) =>
      `Ikke sendt: nettleseren har ingen gyldig redigeringslenke til ${club}. Partiet ` +
      'er lagret her. Åpne den nye lenken og send på nytt.',
    gone: (club) =>
      `Ikke sendt: lenken til ${club} virker ikke lenger. Partiet er lagret her. Åpne ` +
      'den nye lenken og send på nytt.',
    refused: (club) => `${club} ville ikke ta imot partiet. Det er lagret her.`,
    closed: 'Poengføringen er avsluttet. Feil rettes i klubben når partiet har kommet fram.',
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

export function usePadText(): PadText {
  return useCatalogue({ da, nb, en });
}
