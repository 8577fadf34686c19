import { countOf } from '../../../../words/language.ts';
import type { MoveText } from './en.ts';

export const nb: MoveText = {
  title: 'Flytt alt, eller lagre en kopi',
  about:
    'Det du har i Stikk, er lagret i denne nettleseren. Med én fil kan du ta det med til en annen nettleser eller telefon. Filen er samtidig sikkerhetskopien din, også av en klubb som er lagret på denne enheten.',
  things: {
    finished: (count) => countOf(count, 'ferdig parti', 'ferdige partier'),
    unfinished: (count) => countOf(count, 'påbegynt parti', 'påbegynte partier'),
    match: (count) => countOf(count, 'parti', 'partier'),
    pad: (count) => countOf(count, 'poengblokk', 'poengblokker'),
    result: (count) => `${countOf(count, 'resultat', 'resultater')} til en klubb`,
    club: (count) => countOf(count, 'klubb', 'klubber'),
    'club-text': (count) => `${countOf(count, 'utkast', 'utkast')} til en klubbtekst`,
    seat: (count) => countOf(count, 'plass ved et bord på nett', 'plasser ved bord på nett'),
    settings: () => 'innstillingene dine',
  },
  kinds: { match: 'partiene', pad: 'poengblokkene', club: 'klubbene', 'club-text': 'utkastene' },
  save: {
    title: 'Lagre en fil',
    about:
      'Den inneholder historikken din, påbegynte partier, poengblokker, klubber, plasser ved bord på nett og innstillinger. Ingenting blir fjernet herfra.',
    keys: 'Filen inneholder nøklene dine. Den som har filen, kan endre klubbene dine og spille på plassene dine, så send den bare til deg selv.',
    make: 'Lag filen',
    making: 'Lager filen…',
    holds: (list) => `Filen er klar til å lagres. Den inneholder ${list}.`,
    empty: 'Det er ikke noe å lagre i denne nettleseren ennå.',
    lacking: (list) =>
      `Nettleseren kunne ikke lese alle ${list} dine, så det kan mangle noe i filen. Ta vare på de tidligere filene dine også.`,
    tooLarge: (megabytes) =>
      `Filen er på over ${megabytes} MB, og ville ikke kunne leses inn igjen. Slett først noen gamle partier i historikken din.`,
    download: 'Lagre filen',
    share: 'Send eller del',
    saved: (name) =>
      `Se etter ${name} blant nedlastingene dine. Skal den være en sikkerhetskopi, bør du også ha den et annet sted enn på denne enheten.`,
    shared: 'Filen er sendt videre.',
    notShared: 'Nettleseren ville ikke dele filen. Lagre den i stedet.',
  },
  load: {
    title: 'Les inn en fil',
    about:
      'Det som er i filen, blir lagt til det du har her. Det gjør ingenting om du leser den inn to ganger.',
    choose: 'Velg filen',
    loading: 'Leser inn filen. La siden stå åpen…',
    limits: (megabytes) =>
      `Høyst ${megabytes} MB. En eldre kopi av historikken din kan også leses inn her.`,
  },
  iphone: {
    title: 'Fra Safari til appen på iPhone eller iPad',
    why: 'Stikk på Hjem-skjermen kan ikke se det du har i Safari. Slik flytter du det:',
    steps: [
      'Åpne Stikk i Safari, og velg «Flytt alt». Trykk på «Lag filen» og så på «Lagre filen», og la Safari laste den ned.',
      'Åpne Stikk fra Hjem-skjermen, og trykk på «Flytt alt».',
      'Trykk på «Velg filen». Finn den blant filene dine: Den ligger under Sist brukt eller Nedlastinger, og navnet begynner med «stikk».',
    ],
    note: 'Bruk appen fra da av. Det du gjør i Safari, følger ikke med av seg selv.',
  },
  report: {
    fates: {
      added: 'Lagt til',
      updated: 'Oppdatert',
      both: 'Lagret i begge utgaver',
      had: 'Var her fra før',
      own: 'Beholdt slik det er valgt her',
      stranded: 'Kan ikke sendes herfra',
      elsewhere: 'Ikke lagt til: kan ikke brukes her',
      unchecked: 'Ikke lagt til ennå',
      'not-stored': 'Kunne ikke lagres',
      newer: 'Ikke lagt til: fra en nyere Stikk',
      damaged: 'Ikke lagt til: skadet i filen',
    },
    advice: {
      both: 'Det har gått ulikt her og i filen, så nå har du begge deler. Slett det du ikke trenger.',
      own: 'Der du allerede hadde valgt noe annet her, gjelder valget ditt fortsatt.',
      stranded:
        'Klubben finnes ikke i denne nettleseren. Resultatet ligger på poengblokken sin, der du kan sende det når du har åpnet klubben.',
      unchecked: 'Serveren svarte ikke. Les inn filen på nytt når du har forbindelse.',
      'not-stored':
        'Lageret i nettleseren kan være fullt eller slått av. Ta vare på filen, frigjør plass, og les den inn på nytt.',
      newer: 'Gå til forsiden, oppdater Stikk, og les inn filen på nytt.',
      damaged: 'Lag en ny fil der denne kom fra, eller prøv en annen kopi av den.',
    },
    elsewhere: (server) =>
      `Dette hører til ${server ? `Stikk på ${server}` : 'en annen Stikk'}. Det ligger fortsatt i filen, så ta vare på den, og les den inn der.`,
    unknownPart:
      'Filen inneholder også noe som bare en nyere Stikk kan lese. Gå til forsiden, oppdater, og les den inn på nytt.',
    empty: 'Det er ikke noe å legge til i filen.',
    nothingAdded: 'Ingenting ble lagt til.',
    home: 'Gå til forsiden',
  },
  faults: {
    foreign:
      'Filen er ikke fra «Flytt alt». En klubbs liste over resultater importeres i klubben, og et enkelt spill åpnes under «Åpne et spill».',
    newer: 'Filen er laget av en nyere Stikk. Gå til forsiden, oppdater, og prøv igjen.',
    'cut-off': 'Filen er ufullstendig eller skadet. Prøv en annen kopi av den.',
    unreadable: 'Nettleseren kunne ikke lese filen. Velg den på nytt.',
    'too-large': (megabytes) => `Filen er over grensen på ${megabytes} MB.`,
    damaged: (match) => `Parti nr. ${match} i filen er skadet.`,
    damagedDeal: (match, deal) => `Spill ${deal} i parti nr. ${match} i filen er skadet.`,
    'bad-field': 'Spillerne, reglene, datoen eller andre opplysninger kan ikke leses.',
    'wrong-length': 'Det har for få eller for mange spill.',
    'foreign-deal': 'Det har andre regler enn partiet.',
  },
};
