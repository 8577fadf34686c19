import type { en } from './en.ts';

export const nb: typeof en = {
  swap: (cards) => `bytter ${cards}`,
  chances: {
    'takes-trick': ['tar du', 'dette stikket'],
    'is-trumped': ['trumfer noen etter deg', 'stikket'],
    scores: ['får du', 'poeng'],
  },
  amounts: {
    tricks: [(count) => `ender du i snitt med ${count} stikk`, (count) => `ender du med ${count}`],
    'others-points': [
      (count) => `får de andre i snitt ${count} poeng til sammen`,
      (count) => `får de ${count}`,
    ],
  },
  ideas: {
    'what-to-keep': {
      name: 'Hva du bør beholde',
      about:
        'Behold et kort bare hvis det er bedre enn et ukjent. ' +
        'I trumf er det trumf og sannsynlige vinnere, og i grand høye kort og en lang farge. ' +
        'I nullo beholder du fargene der du har lave kort, og bytter bort de andre helt.',
    },
    'cash-in-time': {
      name: 'Ta stikket i tide',
      about:
        'Et høyt kort er ikke et stikk før det er spilt. ' +
        'Senere kan det bli trumfet, eller fargen blir aldri spilt igjen. ' +
        'Når du ikke tjener noe på å vente, tar du stikket.',
    },
    'spend-low': {
      name: 'Hold på de høye kortene',
      about:
        'Vinn så billig du kan, og tap med det laveste. ' +
        'Et høyt kort som venter, kan fange et av de andres, og gi deg utspillet tilbake når du ' +
        'trenger det.',
    },
    'keep-guard': {
      name: 'Behold en gardering',
      about:
        'En blank konge faller under esset. ' +
        'Med et lavt kort ved siden av gir du det til esset, og kongen tar neste stikk. ' +
        'En dame trenger to slike.',
    },
    'long-suit': {
      name: 'Spill langfargen god',
      about:
        'Når de andre er tomme for en farge, vinner selv toeren din, hvis den ikke blir trumfet. ' +
        'Så spill langfargen tidlig, mens du har høye kort i de andre fargene å komme inn på.',
    },
    'draw-trumps': {
      name: 'Ta ut trumfen',
      about:
        'Hver trumf du spiller ut, kan dra ut to av de andres. ' +
        'Når deres er borte, kan ikke de høye kortene og langfargen din trumfes lenger. ' +
        'Det kan være verdt et tapt stikk.',
    },
    ruff: {
      name: 'Stjel med trumf',
      about:
        'En lav trumf taper når det spilles trumf, men slår et ess når du ikke kan følge farge. ' +
        'Så tøm en kort farge, og behold trumfen til den blir spilt.',
    },
    'stay-under': {
      name: 'Gå under i nullo',
      about:
        'Hvert stikk teller mot deg, og tar du ett, må du også spille ut. ' +
        'Gå under når det gjelder, og spill ut et kort det er få igjen under.',
    },
    'shed-high': {
      name: 'Kast de høye i nullo',
      about:
        'Et stikk du taper uansett, er en sjanse til å bli kvitt et farlig kort. ' +
        'Spill det høyeste som fortsatt går under. ' +
        'Kan du ikke følge farge, kaster du kortet det er vanskeligst å tape med.',
    },
    'low-exit': {
      name: 'Behold en utvei i nullo',
      about:
        'Den som skal spille ut og bare har høye kort, tar resten. ' +
        'Så ta stikkene du ikke kan unngå, tidlig og med de høyeste, og behold et lavt kort til å ' +
        'komme deg ut på.',
    },
    'hold-others': {
      name: 'Hindre de andre i å få poeng',
      about:
        'Bare stikk på riktig side av fire gir poeng, så det betyr noe hvem av de andre som får ' +
        'et stikk. ' +
        'Når dine egne poeng er avgjort, styrer du stikkene dit de ikke gir noe.',
    },
  },
  sayings: {
    'keep-trumps': 'Behold trumfen: Selv en lav kan ta et stikk.',
    'draw-for-trumps':
      'Behold trumf og sannsynlige vinnere, og bytt svake kort: Du kan trekke flere trumf.',
    'draw-for-winners':
      'Behold det som kan ta stikk, som høye kort og en lang farge, og bytt svake kort.',
    'keep-high': 'Behold de høye kortene: Et du trekker, er sjelden like godt.',
    'keep-length': (suit) =>
      `Hold på kortene i ${suit}: De lave støtter de høye, og kan vinne til slutt.`,
    'keep-shielded': (suit) =>
      `Behold kortene i ${suit}: Med lave kort å gå under med er de tryggere enn det du kan trekke.`,
    'throw-exposed':
      'Behold fargene du kan gå under i, og bytt kort som har for få lave under seg.',
    ruff: 'Du kan ikke følge farge, så en trumf kan gi deg stikket.',
    'lead-no-trump': 'Ikke spill ut trumf her: Dine er mer verdt til å stjele med.',
    'top-trump': 'Ta ut trumfen fra toppen, så du beholder utspillet.',
    'save-trumps': 'Ikke bruk en trumf på dette stikket: Den er mer verdt til å stjele et senere.',
    shorten: (suit) => `Tøm deg for ${suit}, så du kan trumfe fargen.`,
    'draw-trumps': 'Ta ut trumfen til de andre først, så de ikke kan trumfe vinnerne dine.',
    'take-it': 'Spill høyt nok til å ta stikket: Du får mindre ut av å spare kortet.',
    'cash-now': 'Ta stikket mens du har utspillet: Sjansen kommer kanskje ikke igjen.',
    'spend-low': 'Spill et lavere kort her, og behold det høye til et senere stikk.',
    'keep-winner': (suit) => `Hold på det høye kortet i ${suit}: Det kan ta et stikk senere.`,
    'keep-guard': (suit) => `La kortene i ${suit} være: Det lave garderer det høye.`,
    'lead-long': (suit) => `Spill på ${suit}: Når de andre går tomme, kan resten også ta stikk.`,
    'try-under': 'Spill et lavere kort: Da kan den neste bli nødt til å gå over.',
    'play-higher': 'Spill et høyere kort, så den neste ikke kan ta stikket så billig.',
    'lead-from-row': (suit) =>
      `Spill ut fra rekken av høye kort i ${suit}: Det driver ut de høyere, og gjør resten gode.`,
    'keep-long': (suit) => `Behold lengden i ${suit}: De siste kan ta stikk.`,
    'stay-under': 'Spill lavt, og la en annen få stikket.',
    'lead-low': 'Spill ut et kort som en annen trolig må gå over.',
    'duck-high': 'Gå under med et høyere kort, og behold det lave til senere.',
    'throw-high': 'Du kan ikke følge farge, så kast et kort som kan ta et stikk senere.',
    'make-void': (suit) => `Tøm deg for ${suit}, så du kan kaste høye kort når fargen spilles.`,
    'take-with-highest':
      'Bruk et høyere kort nå, og behold det lave til å tape et stikk med senere.',
    'keep-exit': (suit) =>
      `Ikke bruk et lavt kort i ${suit} ennå: Du trenger det til å tape et stikk senere.`,
    'hold-others': 'Tenk på de andres poeng også: Styr stikkene dit de gir minst.',
  },
};
