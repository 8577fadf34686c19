import type { ClubText } from './en.ts';

export function results(number: number): string {
  return `${number.toLocaleString('da')} ${number === 1 ? 'resultat' : 'resultater'}`;
}

export const da: ClubText = {
  failures: {
    unanswered: 'Serveren kan ikke nås. Tjek forbindelsen, og prøv igen.',
    'bad-request': 'Det blev ikke godtaget. Genindlæs siden, og prøv igen.',
    'no-club':
      'Der er ingen klub på dette link. Måske mangler der noget af linket, måske er det skiftet ud, eller klubben er slettet.',
    'wrong-key': 'Dit redigeringslink gælder ikke længere. Bed en fra klubben om det nye.',
    conflict: 'En anden har ændret dette i mellemtiden, så intet blev gemt. Se på det igen.',
    'played-together': 'De to var med i samme spil, så de kan ikke være samme person.',
    'maybe-same': 'Klubben har måske allerede dette spil.',
    'too-large': 'Det er mere, end en klub kan rumme.',
    'too-many-requests':
      'Det var meget på én gang. Vent lidt, og prøv igen. Hjælper det ikke, så prøv i morgen.',
    'storage-full':
      'Der er ikke mere plads på serveren, så intet blev gemt. Sig det til den, der passer den.',
    closed:
      'Serveren tager kun imod nye klubber efter invitation. Bed den, der passer den, om et link. Åbn det i denne browser, eller brug det som adresse, hvis du bliver bedt om en.',
    'storage-unavailable': 'Serveren kan ikke nå sin database. Prøv igen senere.',
    'device-full':
      'Der er ikke plads på enheden, så intet blev gemt. Frigør noget plads, og prøv igen.',
    'device-refused':
      'Browserens lager er slået fra eller svarer ikke, så det kunne ikke lade sig gøre. Prøv igen.',
    'not-loaded': 'Denne del af Stikk kunne ikke hentes. Tjek forbindelsen, og genindlæs siden.',
    'not-here':
      'Klubben ligger ikke på denne enhed. Åbn den, hvor den blev oprettet, eller indlæs en gemt kopi under “Flyt alt”.',
    moved: 'Klubben er flyttet til en server, så intet blev gemt her.',
    'needs-server':
      'Klubben kræver en server, og dette Stikk har ingen. Følg det link, du har fået til klubben.',
    other: 'Serveren fejlede. Prøv igen senere.',
  },
  common: {
    club: 'Klub',
    loading: 'Henter klubben…',
    cannotOpen: 'Klubben kan ikke åbnes',
    retry: 'Prøv igen',
    save: 'Gem',
    player: 'Spiller',
    stale: (when) => `Her ses klubben, som den blev hentet ${when}.`,
  },
  clubs: {
    title: 'Klubber',
    intro: 'En klub gemmer jeres resultater for altid og viser, hvem der egentlig vinder.',
    mine: 'Dine klubber',
    editor: 'Du kan redigere',
    viewer: 'Du kan se med',
    create: 'Opret en klub',
    name: 'Klubbens navn',
    closed:
      'Denne server tager kun imod nye klubber efter invitation. Bed den, der passer den, om et link, eller gem klubben på denne enhed.',
    noAccounts: 'Der er ingen konti. Du får ét link til at se og ét til at redigere.',
    example: 'Eksempelklub',
    seeExample: 'Se et eksempel',
    exampleNote: 'En rigtig dansk klubs resultater. De kan ses, men ikke ændres.',
  },
  tabs: { overview: 'Resultater', files: 'Filer', history: 'Ændringer', manage: 'Opsætning' },
  overview: {
    empty: 'Ingen resultater endnu.',
    saveYourLink:
      'Gem også dit redigeringslink et andet sted, fx i en mail til dig selv. Det er din eneste ' +
      'nøgle til klubben, og browseren kan glemme det.',
    showLinks: 'Se linkene',
    from: 'Fra',
    to: 'Til',
    matches: 'Antal spil',
    span: (first, last) => `${first} til ${last}`,
    latest: (names) => `Seneste vinder: ${names}`,
    noneInSpan: 'Ingen resultater i de år.',
    whoWins: 'Hvem vinder',
    wins: 'Sejre',
    share: 'Andel',
    list: 'Vinderne',
    toCharts: 'Grafer',
    showEarlier: (count) => `Vis tidligere resultater (${count})`,
    print: 'Udskriv',
  },
  bots: {
    mark: 'Med robotter',
    played: 'Der var robotter med',
    count: 'Medregn spil med robotter',
    leftOut: (matches) => `Ikke talt med: ${matches} spil med robotter.`,
    counted: (matches) => `Heraf ${matches} spil med robotter.`,
  },
  charts: {
    race: 'Sejre gennem tiden',
    byYear: 'Sejre år for år',
    year: 'År',
    asTable: 'Vis som tabel',
    topOnly: (players) => `De ${players} spillere med flest sejre er vist.`,
  },
  streaks: {
    title: 'Sejrsstimer og tørkeperioder',
    streak: 'Flest sejre i træk',
    drought: 'Flest spil uden sejr',
    lastWin: 'Seneste sejr',
    since: (matches) => `${matches} spil siden`,
    note: 'Talt i klubbens spil, uanset hvem der var med.',
  },
  luck: {
    title: 'Held eller dygtighed?',
    sentence: (name, wins, matches, chance) =>
      `${name} har vundet ${wins} af ${matches}. ` +
      `Chancen for mindst så mange ved rent held er ${chance}.`,
    oneIn: (number) => `1 ud af ${number}`,
    over: (share) => `over ${share}`,
    tiny: 'under 1 ud af en milliard',
    verdicts: {
      skill: 'Det er næppe held.',
      maybe: 'Det tyder på dygtighed.',
      luck: 'Det kan held forklare.',
    },
    unjudged: (names, seats) =>
      `Ikke vurderet: ${names}. Med flere end ${seats} spillere i klubben kan få sejre blot ` +
      `skyldes få spil, så kun de, der vinder mere end 1 af ${seats}, bliver vurderet.`,
    assumes: (seats) =>
      `Det forudsætter ${seats} lige gode spillere i hvert spil. Den, der har vundet et spil, ` +
      'hvor kun vinderen er noteret, regnes for at have været med i alle den slags spil. Delte ' +
      'sejre tæller ikke med. Vurderingen tager højde for, at én af dem jo må være den heldigste.',
  },
  form: {
    winRate: 'Sejre pr. spil, man var med i',
    meanPoints: 'Point i gennemsnit',
    moons: 'Skudt månen',
    headToHead: 'Indbyrdes opgør',
    rating: 'Styrketal',
    ratingNote: 'Alle begynder på 1000. Med få resultater er tallet usikkert.',
    pair: 'Spillere',
    ahead: 'Endte foran',
    played: 'Spil',
    restsOn: (count) => `Bygger på ${results(count)}.`,
    tooLittle:
      'Skriv, hvem der var med, og deres point, eller brug regnskabsblokken, så får I også ' +
      'gennemsnit, indbyrdes opgør og styrketal.',
  },
  result: {
    add: 'Hvem vandt?',
    edit: 'Rediger resultat',
    winners: 'Vinder',
    shared: 'Flere deler sejren',
    newName: 'En ny spiller',
    addIn: (game) => `Hvem vandt i ${game}?`,
    otherWinner: 'En anden vinder',
    dayIn: (year) => `Dato, hvis du kender dagen i ${year}`,
    seat: (number) => `Spiller ${number}`,
    twin: {
      title: 'Er det samme spil?',
      has: (result) => `Klubben har allerede ${result}.`,
      winnersStay: 'Er det samme spil, bliver klubbens vinder stående. Du kan rette den bagefter.',
      same: 'Ja, samme spil',
      another: 'Nej, et andet spil',
    },
    addName: 'Tilføj',
    date: 'Dato',
    more: 'Spillere, point og note',
    played: 'Hvem var med',
    pointsOf: (name) => `Point: ${name}`,
    points: 'Point',
    note: 'Note',
    dropDeals: 'Behold kun slutstillingen',
    delete: 'Slet',
    sameDay: (names) => `Allerede noteret den dag: ${names}.`,
    changedMeanwhile: (now) =>
      `En anden har imens rettet resultatet til: ${now}. Gør det igen, så kommer din ændring oven i.`,
    deletedMeanwhile: 'En anden har imens slettet resultatet. Gem igen for at tilføje det på ny.',
    faults: {
      'no-winner': 'Vælg en vinder.',
      'bad-date': 'Vælg en dato.',
      'future-date': 'Datoen ligger i fremtiden.',
      'too-few-players': 'Sæt flueben ved alle, der var med, eller ved ingen.',
      'too-many-players': 'Der kan højst være 12 i ét resultat.',
      'no-seat': 'Vælg den nye spiller i en af listerne under “Hvem var med”.',
      'impossible-deal': 'De point kan en runde ikke give. Se på den, du har rettet.',
      'missing-points': 'Giv alle, der var med, et helt antal point, eller lad alle stå tomme.',
      'wrong-winner': 'Ifølge pointene vandt en anden.',
    },
  },
  history: {
    empty: 'Intet er ændret endnu.',
    undo: 'Fortryd',
    undone: 'Fortrudt',
    older: 'Vis ældre ændringer',
    add: (result) => `Tilføjet: ${result}`,
    delete: (result) => `Slettet: ${result}`,
    edit: (before, after) => `Rettet: ${before} → ${after}`,
    import: (count) => `Indlæst: ${results(count)}`,
    rename: (from, to) => `Omdøbt: ${from} → ${to}`,
    merge: (from, to) => `Lagt sammen: ${from} → ${to}`,
    described: 'Klubbens tekst er ændret',
    restored: (result) => `Gendannet: ${result}`,
    reversal: (deed) => `Taget tilbage – ${deed}`,
    blockedTitle: 'Senere ændringer står i vejen',
    blocked: 'Dette skal fortrydes først:',
    cannotUndo:
      'Det blev ikke fortrudt. Senere ændringer bygger på det, eller det er allerede fortrudt.',
    nameTaken: (name) => `Et andet medlem hedder nu ${name}. Giv først det medlem et andet navn.`,
    undoAll: (changes) => (changes === 2 ? 'Fortryd begge' : `Fortryd alle ${changes}`),
    unchanged: 'Intet er ændret.',
    importAndDetails: (added, enriched) =>
      added === 0
        ? `${results(enriched)} fik flere oplysninger`
        : `Indlæst: ${results(added)} og oplysninger til ${results(enriched)}`,
  },
  links: {
    title: 'Links',
    view: 'Visningslink',
    viewHint: 'Alle med dette link kan se resultaterne.',
    edit: 'Redigeringslink',
    editHint:
      'Alle med dette link kan ændre resultaterne. Gem det også et andet sted, fx i en ' +
      'mail til dig selv: Safari kan glemme det efter en uge uden besøg.',
    replace: 'Udskift links',
    replaceWarning: 'Gamle links holder straks op med at virke for alle. Send de nye rundt.',
    replaceEdit: 'Kun redigeringslinket',
    replaceBoth: 'Begge links',
    replacedEdit: 'Redigeringslinket er udskiftet. Send det nye til de andre, der redigerer.',
    replacedBoth: 'Begge links er udskiftet. Send de nye rundt.',
    invalidKey:
      'Redigeringslinket er klippet af eller skiftet ud, så du kan kun se med. Bed om at få det igen.',
    unsaved: 'Browseren vil ikke huske linkene. Kopiér dem, før du lukker siden.',
    forget: 'Glem klubben i denne browser',
    forgetWarning: 'Resultaterne bliver på serveren, men du skal bruge et link for at se dem igen.',
  },
  players: {
    title: 'Spillere',
    hint: 'Vil du lægge to sammen, så giv den ene den andens navn.',
    rename: 'Omdøb',
    newName: 'Nyt navn',
    merge: 'Læg sammen',
    playedTogether: (match) => `De kan ikke være én person, for begge var med i ${match}.`,
    willMerge: (from, to) => `Alle resultater for ${from} flyttes til ${to}.`,
  },
};
