import { countOf } from '../../../../words/language.ts';
import type { MoveText } from './en.ts';

export const da: MoveText = {
  title: 'Flyt alt, eller gem en kopi',
  about:
    'Det, du har i Stikk, er gemt i denne browser. Med én fil kan du tage det med til en anden browser eller telefon. Filen er samtidig din sikkerhedskopi, også af en klub, der ligger på denne enhed.',
  things: {
    finished: (count) => countOf(count, 'færdigt spil', 'færdige spil'),
    unfinished: (count) => countOf(count, 'igangværende spil', 'igangværende spil'),
    match: (count) => countOf(count, 'spil', 'spil'),
    pad: (count) => countOf(count, 'regnskab', 'regnskaber'),
    result: (count) => `${countOf(count, 'resultat', 'resultater')} til en klub`,
    club: (count) => countOf(count, 'klub', 'klubber'),
    'club-text': (count) => `${countOf(count, 'kladde', 'kladder')} til en klubs tekst`,
    seat: (count) => countOf(count, 'plads ved et onlinebord', 'pladser ved onlineborde'),
    settings: () => 'dine indstillinger',
  },
  kinds: { match: 'spil', pad: 'regnskaber', club: 'klubber', 'club-text': 'kladder' },
  save: {
    title: 'Gem en fil',
    about:
      'Den indeholder din historik, igangværende spil, regnskaber, klubber, pladser ved onlineborde og indstillinger. Intet bliver fjernet herfra.',
    keys: 'Filen indeholder dine nøgler. Den, der har filen, kan rette i dine klubber og spille på dine pladser, så send den kun til dig selv.',
    make: 'Lav filen',
    making: 'Laver filen…',
    holds: (list) => `Filen er klar til at blive gemt. Den indeholder ${list}.`,
    empty: 'Der er endnu ikke noget at gemme i denne browser.',
    lacking: (list) =>
      `Browseren kunne ikke læse alle dine ${list}, så der kan mangle noget i filen. Behold også dine tidligere filer.`,
    tooLarge: (megabytes) =>
      `Filen fylder over ${megabytes} MB og ville ikke kunne indlæses igen. Slet først nogle gamle spil i din historik.`,
    download: 'Gem filen',
    share: 'Send eller del',
    saved: (name) =>
      `Se efter ${name} blandt dine overførsler. Skal den være en sikkerhedskopi, så gem den også et andet sted end på denne enhed.`,
    shared: 'Filen er sendt videre.',
    notShared: 'Browseren ville ikke dele filen. Gem den i stedet.',
  },
  load: {
    title: 'Indlæs en fil',
    about:
      'Det, der er i filen, bliver lagt til det, du har her. Der sker ikke noget ved at indlæse den to gange.',
    choose: 'Vælg filen',
    loading: 'Indlæser filen. Lad siden stå åben…',
    limits: (megabytes) =>
      `Højst ${megabytes} MB. En ældre kopi af din historik kan også indlæses her.`,
  },
  iphone: {
    title: 'Fra Safari til appen på iPhone eller iPad',
    why: 'Stikk på hjemmeskærmen kan ikke se det, du har i Safari. Sådan flytter du det:',
    steps: [
      'Åbn Stikk i Safari, og vælg »Flyt alt«. Tryk på »Lav filen« og så på »Gem filen«, og lad Safari hente den.',
      'Åbn Stikk fra hjemmeskærmen, og tryk på »Flyt alt«.',
      'Tryk på »Vælg filen«. Find den blandt dine filer: Den ligger under Seneste eller Overførsler, og navnet begynder med »stikk«.',
    ],
    note: 'Brug appen fra da af. Det, du laver i Safari, følger ikke med af sig selv.',
  },
  report: {
    fates: {
      added: 'Tilføjet',
      updated: 'Ført ajour',
      both: 'Gemt i begge udgaver',
      had: 'Var her i forvejen',
      own: 'Beholdt som valgt her',
      stranded: 'Kan ikke sendes herfra',
      elsewhere: 'Ikke tilføjet: kan ikke bruges her',
      unchecked: 'Ikke tilføjet endnu',
      'not-stored': 'Kunne ikke gemmes',
      newer: 'Ikke tilføjet: fra en nyere Stikk',
      damaged: 'Ikke tilføjet: beskadiget i filen',
    },
    advice: {
      both: 'Det er gået forskelligt her og i filen, så nu har du begge dele. Slet det, du ikke skal bruge.',
      own: 'Hvor du allerede havde valgt noget andet her, gælder dit valg stadig.',
      stranded:
        'Klubben findes ikke i denne browser. Resultatet ligger i sit regnskab, hvor du kan sende det, når du har åbnet klubben.',
      unchecked: 'Serveren svarede ikke. Indlæs filen igen, når du har forbindelse.',
      'not-stored':
        'Browserens lager er måske fuldt eller slået fra. Behold filen, skaf plads, og indlæs den igen.',
      newer: 'Gå til forsiden, opdater Stikk, og indlæs filen igen.',
      damaged: 'Lav en ny fil der, hvor denne kom fra, eller prøv en anden kopi af den.',
    },
    elsewhere: (server) =>
      `Det hører til ${server ? `Stikk på ${server}` : 'en anden Stikk'}. Det ligger stadig i filen, så behold den, og indlæs den der.`,
    unknownPart:
      'Filen indeholder også noget, som kun en nyere Stikk kan læse. Gå til forsiden, opdater, og indlæs den igen.',
    empty: 'Der er ikke noget at tilføje i filen.',
    nothingAdded: 'Intet blev tilføjet.',
    home: 'Gå til forsiden',
  },
  faults: {
    foreign:
      'Filen er ikke fra »Flyt alt«. En klubs liste over resultater importeres i klubben, og en enkelt runde åbnes under »Åbn en runde«.',
    newer: 'Filen er lavet af en nyere Stikk. Gå til forsiden, opdater, og prøv igen.',
    'cut-off': 'Filen er ufuldstændig eller beskadiget. Prøv en anden kopi af den.',
    unreadable: 'Browseren kunne ikke læse filen. Vælg den igen.',
    'too-large': (megabytes) => `Filen er over grænsen på ${megabytes} MB.`,
    damaged: (match) => `Spil nr. ${match} i filen er beskadiget.`,
    damagedDeal: (match, deal) => `Runde ${deal} i spil nr. ${match} i filen er beskadiget.`,
    'bad-field': 'Spillerne, reglerne, datoen eller andre oplysninger kan ikke læses.',
    'wrong-length': 'Det har for få eller for mange runder.',
    'foreign-deal': 'Den har andre regler end spillet.',
  },
};
