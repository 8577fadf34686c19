import type { en } from './en.ts';

export const da: typeof en = {
  swap: (cards) => `bytter ${cards}`,
  chances: {
    'takes-trick': ['får du', 'dette stik'],
    'is-trumped': ['trumfer en efter dig', 'stikket'],
    scores: ['får du', 'point'],
  },
  amounts: {
    tricks: [(count) => `ender du i snit med ${count} stik`, (count) => `ender du med ${count}`],
    'others-points': [
      (count) => `får de andre i snit ${count} point tilsammen`,
      (count) => `får de ${count}`,
    ],
  },
  ideas: {
    'what-to-keep': {
      name: 'Hvad du skal beholde',
      about:
        'Behold kun et kort, hvis det er bedre end et ukendt. ' +
        'I trumf er det trumfer og sandsynlige vindere, og i grand høje kort og en lang kulør. ' +
        'I nolo beholder du de kulører, hvor du har lave kort, og bytter de andre helt væk.',
    },
    'cash-in-time': {
      name: 'Tag stikket i tide',
      about:
        'Et højt kort er først et stik, når det er spillet. ' +
        'Senere kan det blive trumfet, eller kuløren bliver aldrig spillet igen. ' +
        'Når du ikke vinder noget ved at vente, så tag stikket.',
    },
    'spend-low': {
      name: 'Spar på de høje kort',
      about:
        'Vind så billigt, du kan, og tab med dit laveste. ' +
        'Et højt kort, der venter, kan fange et af de andres og give dig udspillet tilbage, når ' +
        'du har brug for det.',
    },
    'keep-guard': {
      name: 'Behold en gardering',
      about:
        'En blank konge falder under esset. ' +
        'Med et lavt kort ved siden af giver du det til esset, og kongen tager næste stik. ' +
        'En dame skal bruge to af den slags.',
    },
    'long-suit': {
      name: 'Rejs den lange kulør',
      about:
        'Når de andre er løbet tør for en kulør, vinder selv din toer, hvis den ikke bliver ' +
        'trumfet. ' +
        'Så spil din lange kulør tidligt, mens du har høje kort i de andre at komme ind på.',
    },
    'draw-trumps': {
      name: 'Træk trumf',
      about:
        'Hver trumf, du spiller ud, kan trække to af de andres. ' +
        'Når deres er væk, kan dine høje kort og din lange kulør ikke længere trumfes. ' +
        'Det kan være et tabt stik værd.',
    },
    ruff: {
      name: 'Trumf ind',
      about:
        'En lav trumf taber, når der spilles trumf, men slår et es, når du ikke kan bekende. ' +
        'Så tøm en kort kulør, og gem dine trumfer, til den bliver spillet.',
    },
    'stay-under': {
      name: 'Gå under i nolo',
      about:
        'Hvert stik tæller imod dig, og tager du et, skal du også spille ud. ' +
        'Gå under, når det gælder, og spil et kort ud med få lavere tilbage.',
    },
    'shed-high': {
      name: 'Smid de høje i nolo',
      about:
        'Et stik, du alligevel taber, er en chance for at slippe af med et farligt kort. ' +
        'Spil det højeste, der stadig går under. ' +
        'Kan du ikke bekende, så smid det kort, der er sværest at tabe med.',
    },
    'low-exit': {
      name: 'Gem en udvej i nolo',
      about:
        'Den, der skal spille ud og kun har høje kort, tager resten. ' +
        'Så tag de stik, du ikke kan undgå, tidligt og med de højeste, og gem et lavt kort til ' +
        'at slippe ud på.',
    },
    'hold-others': {
      name: 'Hold de andre fra point',
      about:
        'Kun stik på den rigtige side af fire giver point, så det betyder noget, hvem af de ' +
        'andre der får et stik. ' +
        'Når dine egne point ligger fast, så styr stikkene derhen, hvor de ikke giver noget.',
    },
  },
  sayings: {
    'keep-trumps': 'Behold dine trumfer: Selv en lav kan tage et stik.',
    'draw-for-trumps':
      'Behold dine trumfer og sandsynlige vindere, og byt svage kort: Du kan trække flere trumfer.',
    'draw-for-winners':
      'Behold det, der kan tage stik, som høje kort og en lang kulør, og byt svage kort.',
    'keep-high': 'Behold dine høje kort: Et, du trækker, er sjældent lige så godt.',
    'keep-length': (suit) =>
      `Hold sammen på dine ${suit}: De lave støtter de høje og kan vinde til sidst.`,
    'keep-shielded': (suit) =>
      `Behold dine ${suit}: Med lave kort at gå under med er de sikrere end det, du kan trække.`,
    'throw-exposed':
      'Behold de kulører, du kan gå under i, og byt kort, der har for få lave under sig.',
    ruff: 'Du kan ikke bekende, så en trumf kan give dig stikket.',
    'lead-no-trump': 'Spil ikke trumf ud her: Dine er mere værd til at trumfe med.',
    'top-trump': 'Træk trumf fra toppen, så du beholder udspillet.',
    'save-trumps': 'Brug ikke en trumf på dette stik: Den er mere værd til at trumfe et senere.',
    shorten: (suit) => `Slip af med dine ${suit}, så du kan trumfe dem.`,
    'draw-trumps': 'Træk de andres trumfer først, så de ikke kan trumfe dine vindere.',
    'take-it': 'Spil højt nok til at tage stikket: Du får mindre ud af at gemme kortet.',
    'cash-now': 'Tag dit stik, mens du har udspillet: Chancen kommer måske ikke igen.',
    'spend-low': 'Spil et lavere kort her, og gem det høje til et senere stik.',
    'keep-winner': (suit) => `Hold på din høje ${suit}: Den kan tage et stik senere.`,
    'keep-guard': (suit) => `Lad dine ${suit} være: Det lave kort garderer det høje.`,
    'lead-long': (suit) =>
      `Spil på dine ${suit}: Når de andre løber tør, kan resten også tage stik.`,
    'try-under': 'Spil et lavere kort: Så kan den næste blive nødt til at gå over.',
    'play-higher': 'Spil et højere kort, så den næste ikke kan tage stikket så billigt.',
    'lead-from-row': (suit) =>
      `Spil ud fra din række af høje ${suit}: Det driver de højere ud og rejser resten.`,
    'keep-long': (suit) => `Behold længden i ${suit}: De sidste kan tage stik.`,
    'stay-under': 'Spil lavt, og lad en anden få stikket.',
    'lead-low': 'Spil et kort ud, som en anden nok må gå over.',
    'duck-high': 'Gå under med et højere kort, og gem det lave til senere.',
    'throw-high': 'Du kan ikke bekende, så smid et kort, der kan tage et stik senere.',
    'make-void': (suit) =>
      `Slip af med dine ${suit}, så du kan smide høje kort, når de bliver spillet.`,
    'take-with-highest': 'Brug et højere kort nu, og gem det lave til at tabe et stik med senere.',
    'keep-exit': (suit) =>
      `Brug ikke en lav ${suit} endnu: Du får brug for den til at tabe et stik senere.`,
    'hold-others': 'Tænk også på de andres point: Styr stikkene derhen, hvor de giver mindst.',
  },
};
