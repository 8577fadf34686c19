import { cards } from '../../../cards/card.ts';
import type { HeartsRules } from '../../../games/hearts/rules/options.ts';
import type { RulesInForce, RulesPage, SectionText } from '../../table/game-ui.ts';

type Section = 'aim' | 'pass' | 'tricks' | 'hearts' | 'moon' | 'end';
type Sections = (inForce: RulesInForce<HeartsRules>) => Record<Section, SectionText>;

const en: Sections = ({ rules, dealCount }) => ({
  aim: {
    title: 'The aim',
    paragraphs: [
      'There are four players, with 13 cards each. Points are bad: take as few as you can.',
      rules.jackOfDiamonds && 'The jack of diamonds is the exception: it counts −10 to its taker.',
    ],
    captions: ['Every heart that you take costs 1 point. The queen of spades costs 13.'],
  },
  pass: {
    title: 'The pass',
    paragraphs: [
      'First everyone gives three cards away: to the left in the first deal, then to the ' +
        'right, then across. The fourth deal has no pass, and then it starts over.',
      'You see your new cards only after you have passed.',
    ],
    chosen: 'cards go one way round, so when you pass to the left you receive from the right.',
  },
  tricks: {
    title: 'The tricks',
    paragraphs: [
      'Whoever has the 2 of clubs leads it. Going clockwise, each plays one card, and must ' +
        'follow suit if able. The highest card of the suit led takes the trick and leads ' +
        'the next. The ace is highest, and there are no trumps.',
      rules.pointsOnFirstTrick
        ? 'Hearts and the queen of spades may fall even in the first trick.'
        : 'In the first trick nobody may play a heart or the queen of spades.',
    ],
    captions: ['Clubs were led, so the king wins. The ace is of the wrong suit.'],
    chosen:
      !rules.pointsOnFirstTrick &&
      'if you hold nothing else, you may play them even in the first trick.',
  },
  hearts: {
    title: 'Breaking hearts',
    paragraphs: [
      'The first heart to fall breaks hearts. Until then you may not lead one, unless hearts ' +
        'are all you have.',
      rules.queenBreaksHearts
        ? 'The queen of spades breaks hearts too, and may be led from the second trick on.'
        : 'The queen of spades does not break hearts, and may be led from the second trick on.',
    ],
    chosen: 'a lead from a hand of only hearts breaks them too.',
  },
  moon: {
    title: 'Shooting the moon',
    paragraphs: [
      rules.moon === 'add'
        ? 'Take all 13 hearts and the queen of spades, and you get 0 while the others get 26 each.'
        : 'Take all 13 hearts and the queen of spades, and you get −26 while the others get 0.',
      'Miss a single one, and you pay for them all.',
      rules.jackOfDiamonds &&
        'The moon does not need the jack of diamonds, which still counts −10.',
    ],
  },
  end: {
    title: 'Who wins',
    paragraphs: [
      dealCount
        ? `After deal ${dealCount}, the lowest total wins.`
        : `When someone has ${rules.target} or more after a deal, the lowest total wins.`,
      !dealCount &&
        rules.tie === 'play-on' &&
        'At a tie, play goes on until one player alone is lowest.',
    ],
    chosen: (Boolean(dealCount) || rules.tie === 'share') && 'equal lowest totals share the win.',
  },
});

const da: Sections = ({ rules, dealCount }) => ({
  aim: {
    title: 'Målet',
    paragraphs: [
      'I er fire, med 13 kort hver. Det gælder om at undgå point.',
      rules.jackOfDiamonds &&
        'Ruder knægt er undtagelsen: den tæller −10 for den, der tager den hjem.',
    ],
    captions: ['Hver hjerter, du tager hjem, koster 1 point. Spar dame koster 13.'],
  },
  pass: {
    title: 'Byttet',
    paragraphs: [
      'Først giver hver spiller tre kort væk: til venstre i første runde, så til højre og så overfor. ' +
        'I fjerde runde byttes der ikke, og derefter begynder det forfra.',
      'Du ser først dine nye kort, når du selv har givet dine fra dig.',
    ],
    chosen: 'kortene går én vej rundt, så når du giver til venstre, får du fra højre.',
  },
  tricks: {
    title: 'Stikkene',
    paragraphs: [
      'Den, der har klør 2, spiller den ud. Hver lægger ét kort med uret rundt og skal ' +
        'bekende kulør, hvis det er muligt. Det højeste kort i den udspillede kulør tager ' +
        'stikket, og vinderen spiller ud igen. Esset er højest, og der er ingen trumf.',
      rules.pointsOnFirstTrick
        ? 'Hjerter og spar dame må falde allerede i første stik.'
        : 'I første stik må ingen lægge en hjerter eller spar dame.',
    ],
    captions: ['Der er spillet klør ud, så kongen vinder. Esset har den forkerte kulør.'],
    chosen: !rules.pointsOnFirstTrick && 'har du ikke andet, må du lægge dem også i første stik.',
  },
  hearts: {
    title: 'At åbne hjerter',
    paragraphs: [
      'Den første hjerter, der falder, åbner hjerter. Indtil da må du kun spille hjerter ud, ' +
        'hvis du ikke har andet.',
      rules.queenBreaksHearts
        ? 'Spar dame åbner også hjerter og må spilles ud fra andet stik.'
        : 'Spar dame åbner ikke hjerter og må spilles ud fra andet stik.',
    ],
    chosen: 'et udspil fra en hånd med kun hjerter åbner dem også.',
  },
  moon: {
    title: 'At skyde månen',
    paragraphs: [
      rules.moon === 'add'
        ? 'Tager du alle 13 hjerter og spar dame, får du 0, og de andre får 26 hver.'
        : 'Tager du alle 13 hjerter og spar dame, får du −26, og de andre får 0.',
      'Mangler du bare ét kort, betaler du for dem alle.',
      rules.jackOfDiamonds && 'Du behøver ikke ruder knægt, og den tæller stadig −10.',
    ],
  },
  end: {
    title: 'Hvem vinder',
    paragraphs: [
      dealCount
        ? `Efter runde ${dealCount} vinder den med færrest point.`
        : `Når nogen har ${rules.target} eller mere efter en runde, vinder den med færrest point.`,
      !dealCount &&
        rules.tie === 'play-on' &&
        'Står det lige, spiller I videre, til én alene har færrest.',
    ],
    chosen:
      (Boolean(dealCount) || rules.tie === 'share') && 'har flere lige få point, deler de sejren.',
  },
});

const nb: Sections = ({ rules, dealCount }) => ({
  aim: {
    title: 'Målet',
    paragraphs: [
      'Dere er fire, med 13 kort hver. Det gjelder å unngå poeng.',
      rules.jackOfDiamonds && 'Ruter knekt er unntaket: den teller −10 for den som tar den.',
    ],
    captions: ['Hver hjerter du tar, koster 1 poeng. Spar dame koster 13.'],
  },
  pass: {
    title: 'Byttingen',
    paragraphs: [
      'Først sender hver spiller bort tre kort: til venstre i første spill, så til høyre og så tvers ' +
        'over. I fjerde spill byttes det ikke, og deretter begynner det på nytt.',
      'Du ser ikke de nye kortene før du har gitt fra deg dine egne.',
    ],
    chosen: 'kortene går én vei rundt, så når du gir til venstre, får du fra høyre.',
  },
  tricks: {
    title: 'Stikkene',
    paragraphs: [
      'Den som har kløver 2, spiller den ut. Hver legger ett kort, med klokka, og må følge ' +
        'farge om mulig. Det høyeste kortet i fargen som ble spilt ut, tar stikket, og ' +
        'vinneren spiller ut igjen. Esset er høyest, og det er ingen trumf.',
      rules.pointsOnFirstTrick
        ? 'Hjerter og spar dame kan falle allerede i første stikk.'
        : 'I første stikk kan ingen legge hjerter eller spar dame.',
    ],
    captions: ['Kløver ble spilt ut, så kongen vinner. Esset har feil farge.'],
    chosen: !rules.pointsOnFirstTrick && 'har du ikke annet, kan du legge dem også i første stikk.',
  },
  hearts: {
    title: 'Å bryte hjerter',
    paragraphs: [
      'Den første hjerteren som faller, bryter hjerter. Før det kan du bare spille ut hjerter ' +
        'hvis du ikke har annet.',
      rules.queenBreaksHearts
        ? 'Spar dame bryter også hjerter, og kan spilles ut fra andre stikk.'
        : 'Spar dame bryter ikke hjerter, og kan spilles ut fra andre stikk.',
    ],
    chosen: 'et utspill fra en hånd med bare hjerter bryter dem også.',
  },
  moon: {
    title: 'Å skyte månen',
    paragraphs: [
      rules.moon === 'add'
        ? 'Tar du alle 13 hjerter og spar dame, får du 0, og de andre får 26 hver.'
        : 'Tar du alle 13 hjerter og spar dame, får du −26, og de andre får 0.',
      'Mangler du bare ett kort, betaler du for alle.',
      rules.jackOfDiamonds && 'Du trenger ikke ruter knekt, og den teller fortsatt −10.',
    ],
  },
  end: {
    title: 'Hvem vinner',
    paragraphs: [
      dealCount
        ? `Etter spill ${dealCount} vinner den med færrest poeng.`
        : `Når noen har ${rules.target} eller mer etter et spill, vinner den med færrest poeng.`,
      !dealCount &&
        rules.tie === 'play-on' &&
        'Står det likt, spiller dere videre til én alene har færrest.',
    ],
    chosen:
      (Boolean(dealCount) || rules.tie === 'share') && 'har flere like få poeng, deler de seieren.',
  },
});

export const HEARTS_RULES: RulesPage<HeartsRules> = {
  pictures: {
    aim: [{ cards: cards('2H 9H AH QS') }],
    tricks: [{ cards: cards('2C 9C KC AD'), marked: 'KC' }],
  },
  sections: (inForce, language) => ({ en, da, nb })[language](inForce),
};
