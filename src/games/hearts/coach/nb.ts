import type { en } from './en.ts';

export const nb: typeof en = {
  swap: (cards) => `sender ${cards}`,
  chances: {
    'pays-queen': ['får du', 'de 13 poengene for spar dame'],
    'takes-jack': ['får du', 'ruter knekt'],
    'shoots-moon': ['skyter du', 'månen'],
    'suffers-moon': ['skyter en annen', 'månen'],
    'takes-queen': ['får du', 'spar dame'],
  },
  amounts: {
    'pays-hearts': [
      (count) => `får du i snitt ${count} poeng for hjerter`,
      (count) => `får du ${count}`,
    ],
    hearts: [(count) => `får du i snitt ${count} hjerter`, (count) => `får du ${count}`],
  },
  ideas: {
    'stay-under': {
      name: 'Gå under',
      about:
        'Et stikk kan koste to ganger: poengene som faller i det, og utspillet som følger med. ' +
        'Når en av delene kan svi, spiller du et kort som en annen må gå over. ' +
        'Skal du spille ut, velger du et kort det er få igjen under.',
    },
    'duck-high': {
      name: 'Smett under med det høyeste',
      about:
        'Når flere av kortene dine taper stikket, spiller du det høyeste av dem. ' +
        'Det gjør samme nytte nå, og det lave kan fortsatt tape et stikk senere, der det høye ' +
        'kanskje hadde vunnet.',
    },
    'free-trick': {
      name: 'Bruk gratisstikkene',
      about:
        'Et høyt kort tar et stikk før eller siden, så la det ta et uten poeng. ' +
        'Det er tryggest når du spiller sist, og tidlig i spillet, mens alle fortsatt kan følge ' +
        'farge.',
    },
    'shed-high': {
      name: 'Kast det farlige',
      about:
        'Når du bytter eller ikke kan følge farge, kan du bli kvitt hva som helst. ' +
        'Velg kortet som lettest tar et stikk senere. ' +
        'Det er et høyt kort uten lave ved siden av, og ikke alltid en hjerter.',
    },
    'make-void': {
      name: 'Bli renons',
      about:
        'Når du ikke har flere i en farge, kan du kaste et farlig kort hver gang den spilles. ' +
        'Så bytt, spill ut eller kast fra den korteste fargen din, mens de andre fortsatt har ' +
        'den.',
    },
    'keep-exit': {
      name: 'Behold en utvei',
      about:
        'Et lavt kort er utveien din: Det taper et stikk og sender utspillet videre. ' +
        'Bruker du alle tidlig, kan du bli sittende med alle de siste stikkene, og det er der ' +
        'poengene faller.',
    },
    'drop-queen': {
      name: 'Bli kvitt damen',
      about:
        'Spar dame koster like mye som alle hjerterne til sammen. ' +
        'Spill henne når en annen må ta stikket, for sjansen kommer kanskje ikke igjen. ' +
        'Så lenge en annen har henne, er spar ess og konge nesten like farlige.',
    },
    'guard-queen': {
      name: 'Beskytt damen',
      about:
        'De andre spiller spar for å tvinge fram damen, og hver lav spar berger deg gjennom ett ' +
        'slikt stikk. ' +
        'Så behold dem, og ikke spill ut spar selv. ' +
        'De beskytter ess og konge på samme måte.',
    },
    'flush-queen': {
      name: 'Jag damen',
      about:
        'En spar under damen kan aldri få henne. ' +
        'Spill den ut, så må den som har henne, bruke en av sine lave. ' +
        'Til slutt faller hun i et sparstikk, og kan ikke kastes i et av dine.',
    },
    'keep-stopper': {
      name: 'Behold en stopper',
      about:
        'Månen ryker hvis en annen får én eneste hjerter. ' +
        'Til to spillere har fått poeng, bør du beholde et høyt kort som kan ta et slikt stikk, ' +
        'helst en høy hjerter med en lav ved siden av.',
    },
    'stop-moon': {
      name: 'Stopp månen',
      about:
        'Når én spiller har alle poengene og fortsetter å ta stikk, må du gripe inn. ' +
        'Ta en hjerter selv, eller gi en til en tredje spiller. ' +
        'Et par poeng er billig ved siden av en måne.',
    },
    'go-for-moon': {
      name: 'Gå for månen',
      about:
        'Høye kort og en lang farge er en byrde, med mindre du tar alt. ' +
        'Bli kvitt taperne før det faller poeng, behold de høye hjerterne, og ikke la noen andre ' +
        'få poeng.',
    },
    'hit-leader': {
      name: 'Ram lederen',
      about:
        'Bare den laveste summen vinner, så det er ikke likegyldig hvem som får poengene dine. ' +
        'Behold dem til den nærmeste rivalen. ' +
        'Og så lenge du ligger bak, må du ikke sende en annen over grensen, for da er partiet ' +
        'slutt.',
    },
    'win-jack': {
      name: 'Fang knekten',
      about:
        'Med husregelen trekker ruter knekt fra ti poeng. ' +
        'Behold ruterne som kan fange ham, eller vent med knekten til ingenting kan stikke ham.',
    },
  },
  sayings: {
    'try-moon':
      'Prøv å skyte månen: Ingen andre har fått poeng, og du har en sjanse til å få alle.',
    'long-shot': 'Hold et forsøk på månen åpent: Sjansen er liten, men mye verdt når det lykkes.',
    'pass-for-moon': 'Bytt med tanke på månen: Denne hånden har en sjanse til å ta alle poengene.',
    'take-a-point': 'Gå over og ta poengene her, ellers kan en annen skyte månen.',
    'one-has-all': 'Én spiller har alle poengene så langt, så spill for at en annen får ett.',
    'feed-no-moon': 'Vent med å kaste poeng, ellers kan du hjelpe en annen til månen.',
    'keep-stopper': 'Behold et høyt kort som kan ta et stikk, i tilfelle noen går for månen.',
    'keep-high-heart': 'Behold en høy hjerter, så du kan stoppe en måne.',
    'win-jack': 'Gå etter ruter knekt, som trekker fra ti poeng.',
    'drop-queen': 'En annen tar dette stikket, så nå kan du bli kvitt det verste kortet ditt.',
    'let-queen-go': 'Slipp det verste kortet ditt nå, mens en annen kan bli nødt til å gå over.',
    'drop-top-spade': 'Spar dame er ikke spilt ennå, så bli kvitt en spar som kan fange henne.',
    'pass-queen': 'Spar dame er for farlig å beholde på denne hånden.',
    'pass-top-spades': 'Send fra deg en spar som er høy nok til å fange damen.',
    'own-queen': 'Vent med damen: Spiller du henne her, kan du få de 13 poengene selv.',
    'queen-in-trick': 'Damen og de 13 poengene hennes ligger i stikket, så hold deg lavt.',
    'queen-to-come':
      'Ikke risiker dette stikket: Spar dame er ikke spilt ennå, og kan falle i det.',
    'guard-queen': 'Behold de lave sparene: Uten dem blir damen din fort tvunget fram.',
    'guard-top-spade': 'Behold de lave sparene, så du ikke blir tvunget til å ta damen med en høy.',
    'keep-low-spades': 'Behold de lave sparene: De er vernet ditt mot damen.',
    'keep-queen': 'Med så mange spar er damen godt beskyttet, så send noe annet.',
    'flush-queen': 'Jag fram damen: En spar under henne kan aldri få henne.',
    'stay-under': 'Spill lavt: Dette stikket kan fort koste poeng.',
    'leave-the-lead': 'Spill lavt, og la en annen få neste utspill.',
    'lead-low': 'Spill ut et kort som en annen trolig må gå over, så du slipper utspillet.',
    'duck-high': 'Gå under med et høyere kort, og behold det lave til senere.',
    'free-trick': 'Det er ingen poeng i stikket ennå, så det er billig å bli kvitt et høyere kort.',
    'lead-high-early': 'Spill ut et høyere kort nå: Det blir dyrere å sitte igjen med det.',
    'take-with-highest':
      'Bruk et høyere kort nå, og behold det lave til å tape et stikk med senere.',
    'keep-exit': (suit) =>
      `Ikke bruk et lavt kort i ${suit} ennå: Du trenger det til å tape et stikk senere.`,
    'make-void': (suit) => `Tøm deg for ${suit}, så du kan kaste farlige kort når fargen spilles.`,
    'pass-for-void': (suit) =>
      `Gjør deg kort i ${suit}, så du snart kan kaste farlige kort på dem.`,
    'throw-high': 'Du kan ikke følge farge, så kast et kort som kan gi deg et dyrt stikk senere.',
    'pass-high': 'Send høye kort, som ellers ville tatt stikk med poeng i.',
    'hit-leader': 'Motstanderen med lavest sum ligger an til å ta stikket, så legg poeng i det.',
    'save-for-leader':
      'Vent med det dyreste kortet til du kan gi det til motstanderen med lavest sum.',
    'keep-match-going': 'Du leder ikke, så ikke la dette spillet avslutte partiet.',
  },
};
