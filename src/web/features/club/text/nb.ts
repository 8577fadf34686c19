import type { ClubText } from './en.ts';

export function results(number: number): string {
  return `${number.toLocaleString('nb')} ${number === 1 ? 'resultat' : 'resultater'}`;
}

export const nb: ClubText = {
  failures: {
    unanswered: 'Får ikke kontakt med serveren. Sjekk forbindelsen og prøv igjen.',
    'bad-request': 'Det ble ikke godtatt. Last inn siden på nytt og prøv igjen.',
    'no-club':
      'Det er ingen klubb på denne lenken. Kanskje mangler det noe av lenken, kanskje er den byttet ut, eller klubben er slettet.',
    'wrong-key': 'Redigeringslenken din gjelder ikke lenger. Be noen i klubben om den nye.',
    conflict: 'Noen har endret dette i mellomtiden, så ingenting ble lagret. Se på det igjen.',
    'played-together': 'De to var med i samme parti, så de kan ikke være samme person.',
    'maybe-same': 'Klubben har kanskje dette partiet fra før.',
    'too-large': 'Det er mer enn en klubb har plass til.',
    'too-many-requests':
      'Det var mye på én gang. Vent litt, og prøv igjen. Hjelper ikke det, så prøv i morgen.',
    'storage-full':
      'Det er ikke mer plass på serveren, så ingenting ble lagret. Si fra til den som drifter den.',
    closed:
      'Serveren tar bare imot nye klubber etter invitasjon. Be den som drifter den om en lenke. Åpne den i denne nettleseren, eller bruk den som adresse hvis du blir bedt om en.',
    'storage-unavailable': 'Serveren får ikke kontakt med databasen. Prøv igjen senere.',
    'device-full':
      'Det er ikke plass på enheten, så ingenting ble lagret. Frigjør litt plass, og prøv igjen.',
    'device-refused':
      'Lagringen i nettleseren er slått av eller svarer ikke, så det lot seg ikke gjøre. Prøv igjen.',
    'not-loaded':
      'Denne delen av Stikk kunne ikke hentes. Sjekk forbindelsen, og last inn siden på nytt.',
    'not-here':
      'Klubben ligger ikke på denne enheten. Åpne den der den ble opprettet, eller les inn en lagret kopi under «Flytt alt».',
    moved: 'Klubben er flyttet til en server, så ingenting ble lagret her.',
    'needs-server':
      'Klubben krever en server, og dette Stikk har ingen. Følg lenken du har fått til klubben.',
    other: 'Serveren feilet. Prøv igjen senere.',
  },
  common: {
    club: 'Klubb',
    loading: 'Henter klubben…',
    cannotOpen: 'Klubben kan ikke åpnes',
    retry: 'Prøv igjen',
    save: 'Lagre',
    player: 'Spiller',
    stale: (when) => `Her ser du klubben slik den ble hentet ${when}.`,
  },
  clubs: {
    title: 'Klubber',
    intro: 'En klubb tar vare på resultatene for godt, og viser hvem som egentlig vinner.',
    mine: 'Klubbene dine',
    editor: 'Du kan redigere',
    viewer: 'Du kan se på',
    create: 'Opprett en klubb',
    name: 'Navnet på klubben',
    closed:
      'Denne serveren tar bare imot nye klubber etter invitasjon. Be den som drifter den om en lenke, eller lagre klubben på denne enheten.',
    noAccounts: 'Det er ingen kontoer. Du får én lenke for å se og én for å redigere.',
    example: 'Eksempelklubb',
    seeExample: 'Se et eksempel',
    exampleNote: 'Resultatene til en ekte dansk klubb. De kan ses, men ikke endres.',
  },
  tabs: { overview: 'Resultater', files: 'Filer', history: 'Endringer', manage: 'Oppsett' },
  overview: {
    empty: 'Ingen resultater ennå.',
    saveYourLink:
      'Ta vare på redigeringslenken et annet sted også, f.eks. i en e-post til deg selv. Den er ' +
      'din eneste nøkkel til klubben, og nettleseren kan glemme den.',
    showLinks: 'Se lenkene',
    from: 'Fra',
    to: 'Til',
    matches: 'Antall partier',
    span: (first, last) => `${first} til ${last}`,
    latest: (names) => `Siste vinner: ${names}`,
    noneInSpan: 'Ingen resultater i disse årene.',
    whoWins: 'Hvem vinner',
    wins: 'Seire',
    share: 'Andel',
    list: 'Vinnerne',
    toCharts: 'Grafer',
    showEarlier: (count) => `Vis tidligere resultater (${count})`,
    print: 'Skriv ut',
  },
  bots: {
    mark: 'Med roboter',
    played: 'Det var roboter med',
    count: 'Tell med partier med roboter',
    leftOut: (matches) =>
      `Ikke telt med: ${matches} ${matches === 1 ? 'parti' : 'partier'} med roboter.`,
    counted: (matches) => `Av dem ${matches} med roboter.`,
  },
  charts: {
    race: 'Seire over tid',
    byYear: 'Seire år for år',
    year: 'År',
    asTable: 'Vis som tabell',
    topOnly: (players) => `De ${players} spillerne med flest seire vises.`,
  },
  streaks: {
    title: 'Seiersrekker og tørke',
    streak: 'Flest seire på rad',
    drought: 'Flest partier uten seier',
    lastWin: 'Siste seier',
    since: (matches) => `${matches} ${matches === 1 ? 'parti' : 'partier'} siden`,
    note: 'Telt i klubbens partier, uansett hvem som var med.',
  },
  luck: {
    title: 'Flaks eller dyktighet?',
    sentence: (name, wins, matches, chance) =>
      `${name} har vunnet ${wins} av ${matches}. ` +
      `Sjansen for minst så mange på ren flaks er ${chance}.`,
    oneIn: (number) => `1 av ${number}`,
    over: (share) => `over ${share}`,
    tiny: 'under 1 av en milliard',
    verdicts: {
      skill: 'Det er neppe flaks.',
      maybe: 'Det tyder på dyktighet.',
      luck: 'Det kan flaks forklare.',
    },
    unjudged: (names, seats) =>
      `Ikke vurdert: ${names}. Med flere enn ${seats} spillere i klubben kan få seire bare ` +
      `skyldes få partier, så bare de som vinner mer enn 1 av ${seats}, blir vurdert.`,
    assumes: (seats) =>
      `Dette forutsetter ${seats} like gode spillere i hvert parti. Den som har vunnet et parti ` +
      'der bare vinneren er notert, regnes for å ha vært med i alle slike partier. Delte seire ' +
      'teller ikke. Vurderingen tar hensyn til at én av dem jo må være den heldigste.',
  },
  form: {
    winRate: 'Seire per spilt parti',
    meanPoints: 'Poeng i snitt',
    moons: 'Skutt månen',
    headToHead: 'Innbyrdes oppgjør',
    rating: 'Styrketall',
    ratingNote: 'Alle begynner på 1000. Med få resultater er tallet usikkert.',
    pair: 'Spillere',
    ahead: 'Endte foran',
    played: 'Partier',
    restsOn: (count) => `Bygger på ${results(count)}.`,
    tooLittle:
      'Skriv hvem som var med og poengene deres, eller bruk poengblokken, så får dere også ' +
      'snitt, innbyrdes oppgjør og styrketall.',
  },
  result: {
    add: 'Hvem vant?',
    edit: 'Rediger resultat',
    winners: 'Vinner',
    shared: 'Flere deler seieren',
    newName: 'En ny spiller',
    addIn: (game) => `Hvem vant i ${game}?`,
    otherWinner: 'En annen vinner',
    dayIn: (year) => `Dato, hvis du vet dagen i ${year}`,
    seat: (number) => `Spiller ${number}`,
    twin: {
      title: 'Er det samme parti?',
      has: (result) => `Klubben har allerede ${result}.`,
      winnersStay: 'Er det samme parti, blir klubbens vinner stående. Du kan rette det etterpå.',
      same: 'Ja, samme parti',
      another: 'Nei, et annet parti',
    },
    addName: 'Legg til',
    date: 'Dato',
    more: 'Spillere, poeng og notat',
    played: 'Hvem var med',
    pointsOf: (name) => `Poeng: ${name}`,
    points: 'Poeng',
    note: 'Notat',
    dropDeals: 'Behold bare sluttstillingen',
    delete: 'Slett',
    sameDay: (names) => `Allerede notert den dagen: ${names}.`,
    changedMeanwhile: (now) =>
      `Noen har imens endret resultatet til: ${now}. Gjør det igjen, så kommer din endring i tillegg.`,
    deletedMeanwhile: 'Noen har imens slettet resultatet. Lagre igjen for å legge det til på nytt.',
    faults: {
      'no-winner': 'Velg en vinner.',
      'bad-date': 'Velg en dato.',
      'future-date': 'Datoen er fram i tid.',
      'too-few-players': 'Kryss av for alle som var med, eller for ingen.',
      'too-many-players': 'Det kan være høyst 12 i ett resultat.',
      'no-seat': 'Velg den nye spilleren i en av listene under «Hvem var med».',
      'impossible-deal': 'De poengene kan ikke et spill gi. Se på det du har rettet.',
      'missing-points': 'Gi alle som var med et helt antall poeng, eller la alle stå tomme.',
      'wrong-winner': 'Ifølge poengene vant en annen.',
    },
  },
  history: {
    empty: 'Ingenting er endret ennå.',
    undo: 'Angre',
    undone: 'Angret',
    older: 'Vis eldre endringer',
    add: (result) => `Lagt til: ${result}`,
    delete: (result) => `Slettet: ${result}`,
    edit: (before, after) => `Endret: ${before} → ${after}`,
    import: (count) => `Importert: ${results(count)}`,
    rename: (from, to) => `Nytt navn: ${from} → ${to}`,
    merge: (from, to) => `Slått sammen: ${from} → ${to}`,
    described: 'Klubbens tekst er endret',
    restored: (result) => `Gjenopprettet: ${result}`,
    reversal: (deed) => `Tatt tilbake – ${deed}`,
    blockedTitle: 'Senere endringer står i veien',
    blocked: 'Dette må angres først:',
    cannotUndo:
      'Det ble ikke angret. Senere endringer bygger på det, eller det er allerede angret.',
    nameTaken: (name) => `Et annet medlem heter nå ${name}. Gi først det medlemmet et annet navn.`,
    undoAll: (changes) => (changes === 2 ? 'Angre begge' : `Angre alle ${changes}`),
    unchanged: 'Ingenting er endret.',
    importAndDetails: (added, enriched) =>
      added === 0
        ? `${results(enriched)} fikk flere opplysninger`
        : `Importert: ${results(added)} og opplysninger til ${results(enriched)}`,
  },
  links: {
    title: 'Lenker',
    view: 'Visningslenke',
    viewHint: 'Alle med denne lenken kan se resultatene.',
    edit: 'Redigeringslenke',
    editHint:
      'Alle med denne lenken kan endre resultatene. Ta vare på den et annet sted også, f.eks. ' +
      'i en e-post til deg selv: Safari kan glemme den etter en uke uten besøk.',
    replace: 'Bytt ut lenker',
    replaceWarning: 'Gamle lenker slutter straks å virke for alle. Send de nye rundt.',
    replaceEdit: 'Bare redigeringslenken',
    replaceBoth: 'Begge lenkene',
    replacedEdit: 'Redigeringslenken er byttet. Send den nye til de andre som redigerer.',
    replacedBoth: 'Begge lenkene er byttet. Send de nye rundt.',
    invalidKey:
      'Redigeringslenken er kuttet eller byttet ut, så du kan bare se på. Be om å få den på nytt.',
    unsaved: 'Nettleseren vil ikke huske lenkene. Kopier dem før du lukker siden.',
    forget: 'Glem klubben i denne nettleseren',
    forgetWarning: 'Resultatene blir på serveren, men du trenger en lenke for å se dem igjen.',
  },
  players: {
    title: 'Spillere',
    hint: 'Vil du slå sammen to, gi den ene den andres navn.',
    rename: 'Endre navn',
    newName: 'Nytt navn',
    merge: 'Slå sammen',
    playedTogether: (match) => `De kan ikke være én person, for begge var med i ${match}.`,
    willMerge: (from, to) => `Alle resultatene til ${from} flyttes til ${to}.`,
  },
};
