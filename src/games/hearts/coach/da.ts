import type { en } from './en.ts';

export const da: typeof en = {
  swap: (cards) => `giver ${cards} væk`,
  chances: {
    'pays-queen': ['får du', 'de 13 point for spar dame'],
    'takes-jack': ['får du', 'ruder knægt'],
    'shoots-moon': ['skyder du', 'månen'],
    'suffers-moon': ['skyder en anden', 'månen'],
    'takes-queen': ['får du', 'spar dame'],
  },
  amounts: {
    'pays-hearts': [
      (count) => `får du i snit ${count} point for hjerter`,
      (count) => `får du ${count}`,
    ],
    hearts: [(count) => `får du i snit ${count} hjerter`, (count) => `får du ${count}`],
  },
  ideas: {
    'stay-under': {
      name: 'Gå under',
      about:
        'Et stik kan koste to gange: de point, der falder i det, og udspillet, der følger med. ' +
        'Når en af delene kan gøre ondt, så spil et kort, som en anden må gå over. ' +
        'Skal du spille ud, så vælg et kort med få lavere tilbage.',
    },
    'duck-high': {
      name: 'Kryb under med det højeste',
      about:
        'Når flere af dine kort taber stikket, så spil det højeste af dem. ' +
        'Det gør samme nytte nu, og det lave kan stadig tabe et stik senere, hvor det høje måske ' +
        'havde vundet.',
    },
    'free-trick': {
      name: 'Brug de gratis stik',
      about:
        'Et højt kort tager et stik før eller siden, så lad det tage et uden point. ' +
        'Det er sikrest, når du spiller sidst, og tidligt i runden, mens alle stadig kan bekende.',
    },
    'shed-high': {
      name: 'Smid det farlige',
      about:
        'Når du bytter eller ikke kan bekende, kan du slippe af med hvad som helst. ' +
        'Vælg det kort, der lettest tager et stik senere. ' +
        'Det er et højt kort uden lave ved siden af, og ikke altid en hjerter.',
    },
    'make-void': {
      name: 'Bliv renonce',
      about:
        'Når du ikke har flere af en kulør, kan du smide et farligt kort, hver gang den spilles. ' +
        'Så byt, spil ud eller kast af fra din korteste kulør, mens de andre stadig har den.',
    },
    'keep-exit': {
      name: 'Gem en udvej',
      about:
        'Et lavt kort er din udvej: Det taber et stik og sender udspillet videre. ' +
        'Bruger du dem alle tidligt, kan du komme til at tage alle de sidste stik, og det er ' +
        'dér, pointene falder.',
    },
    'drop-queen': {
      name: 'Slip af med damen',
      about:
        'Spar dame koster lige så meget som alle hjerterne tilsammen. ' +
        'Spil hende, når en anden må tage stikket, for chancen kommer måske ikke igen. ' +
        'Mens en anden har hende, er spar es og konge næsten lige så farlige.',
    },
    'guard-queen': {
      name: 'Beskyt damen',
      about:
        'De andre spiller spar for at tvinge damen frem, og hver lav spar redder dig gennem ét ' +
        'af de stik. ' +
        'Så gem dem, og spil ikke selv spar ud. ' +
        'De beskytter es og konge på samme måde.',
    },
    'flush-queen': {
      name: 'Jag damen',
      about:
        'En spar under damen kan aldrig få hende. ' +
        'Spil den ud, så må den, der har hende, bruge en af sine lave. ' +
        'Til sidst falder hun i et sparstik og kan ikke blive smidt i et af dine.',
    },
    'keep-stopper': {
      name: 'Gem en stopper',
      about:
        'Månen glipper, hvis en anden får bare én hjerter. ' +
        'Indtil to spillere har fået point, bør du gemme et højt kort, der kan tage sådan et ' +
        'stik, helst en høj hjerter med en lav ved siden af.',
    },
    'stop-moon': {
      name: 'Stop månen',
      about:
        'Når én spiller har alle pointene og bliver ved med at tage stik, skal du gribe ind. ' +
        'Tag selv en hjerter, eller giv en til en tredje spiller. ' +
        'Et par point er billigt ved siden af en måne.',
    },
    'go-for-moon': {
      name: 'Gå efter månen',
      about:
        'Høje kort og en lang kulør er en byrde, medmindre du tager det hele. ' +
        'Slip af med dine tabere, før der falder point, gem de høje hjerter, og lad ingen andre ' +
        'få et point.',
    },
    'hit-leader': {
      name: 'Ram den, der fører',
      about:
        'Kun det laveste resultat vinder, så det er ikke lige meget, hvem der får dine point. ' +
        'Gem dem til din nærmeste rival. ' +
        'Og mens du er bagud, skal du ikke sende en anden over grænsen, for så er spillet slut.',
    },
    'win-jack': {
      name: 'Fang knægten',
      about:
        'Med husreglen trækker ruder knægt ti point fra. ' +
        'Gem de ruder, der kan fange ham, eller vent med knægten, til intet kan stikke ham.',
    },
  },
  sayings: {
    'try-moon':
      'Prøv at skyde månen: Ingen andre har fået point, og du har en chance for at få dem alle.',
    'long-shot': 'Hold et forsøg på månen åbent: Chancen er lille, men meget værd, når det lykkes.',
    'pass-for-moon': 'Byt med månen for øje: Den hånd har en chance for at tage alle point.',
    'take-a-point': 'Gå over, og tag pointene her, ellers kan en anden skyde månen.',
    'one-has-all': 'Én spiller har alle point indtil nu, så spil efter, at en anden får et.',
    'feed-no-moon': 'Vent med at smide point, ellers kan du hjælpe en anden til månen.',
    'keep-stopper': 'Gem et højt kort, der kan tage et stik, hvis nogen går efter månen.',
    'keep-high-heart': 'Behold en høj hjerter, så du kan stoppe en måne.',
    'win-jack': 'Gå efter ruder knægt, som trækker ti point fra.',
    'drop-queen': 'En anden får dette stik, så nu kan du slippe af med dit værste kort.',
    'let-queen-go': 'Slip dit værste kort nu, mens en anden kan blive nødt til at gå over.',
    'drop-top-spade':
      'Spar dame er ikke faldet endnu, så slip af med en spar, der kan fange hende.',
    'pass-queen': 'Spar dame er for farlig at beholde på den hånd.',
    'pass-top-spades': 'Giv en spar væk, der er høj nok til at fange damen.',
    'own-queen': 'Vent med damen: Spiller du hende her, kan du selv få de 13 point.',
    'queen-in-trick': 'Damen og hendes 13 point ligger i stikket, så hold dig lavt.',
    'queen-to-come': 'Pas på dette stik: Spar dame er ikke faldet endnu og kan lande i det.',
    'guard-queen': 'Gem dine lave spar: Uden dem bliver din dame snart tvunget frem.',
    'guard-top-spade':
      'Gem dine lave spar, så du ikke bliver tvunget til at tage damen med en høj.',
    'keep-low-spades': 'Behold dine lave spar: De er dit værn mod damen.',
    'keep-queen': 'Med så mange spar er damen godt beskyttet, så giv noget andet væk.',
    'flush-queen': 'Jag damen frem: En spar under hende kan aldrig få hende.',
    'stay-under': 'Spil lavt: Dette stik kan let koste point.',
    'leave-the-lead': 'Spil lavt, og lad en anden få det næste udspil.',
    'lead-low': 'Spil et kort ud, som en anden nok må gå over, så du slipper for udspillet.',
    'duck-high': 'Gå under med et højere kort, og gem det lave til senere.',
    'free-trick':
      'Der er ingen point i stikket endnu, så det er billigt at komme af med et højere kort.',
    'lead-high-early': 'Spil et højere kort ud nu: Det bliver dyrere at sidde tilbage med det.',
    'take-with-highest': 'Brug et højere kort nu, og gem det lave til at tabe et stik med senere.',
    'keep-exit': (suit) =>
      `Brug ikke en lav ${suit} endnu: Du får brug for den til at tabe et stik senere.`,
    'make-void': (suit) =>
      `Slip af med dine ${suit}, så du kan smide farlige kort, når de bliver spillet.`,
    'pass-for-void': (suit) => `Tynd ud i ${suit}, så du snart kan smide farlige kort på dem.`,
    'throw-high': 'Du kan ikke bekende, så smid et kort, der kan give dig et dyrt stik senere.',
    'pass-high': 'Giv høje kort væk, som ellers ville tage stik med point i.',
    'hit-leader':
      'Den modstander, der har færrest point, står til at få stikket, så læg point i det.',
    'save-for-leader':
      'Vent med dit dyreste kort, til du kan give det til den modstander, der har færrest point.',
    'keep-match-going': 'Du fører ikke, så lad ikke denne runde afslutte spillet.',
  },
};
