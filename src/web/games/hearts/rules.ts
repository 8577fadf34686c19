import { cards } from '../../../cards/card.ts';
import type { RulesPage, SectionText } from '../../table/game-ui.ts';

type Section = 'aim' | 'pass' | 'tricks' | 'hearts' | 'moon' | 'end';

const en: Record<Section, SectionText> = {
  aim: {
    title: 'The aim',
    paragraphs: [
      'There are four players, with 13 cards each. Points are bad: take as few as you can.',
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
      'In the first trick nobody may play a heart or the queen of spades.',
    ],
    captions: ['Clubs were led, so the king wins. The ace is of the wrong suit.'],
    chosen: 'if you hold nothing else, you may play them even in the first trick.',
  },
  hearts: {
    title: 'Breaking hearts',
    paragraphs: [
      'You may not lead a heart until one has been played, unless hearts are all you have. ' +
        'The queen of spades does not break hearts, and may be led from the second trick on.',
    ],
    chosen: 'a lead from a hand of only hearts breaks them too.',
  },
  moon: {
    title: 'Shooting the moon',
    paragraphs: [
      'Take all 13 hearts and the queen of spades, and you get 0 while the others get 26 ' +
        'each. Miss a single one, and you pay for them all.',
    ],
  },
  end: {
    title: 'Who wins',
    paragraphs: ['When someone has 100 or more after a deal, the lowest total wins.'],
    chosen: 'equal lowest totals share the win.',
  },
};

const da: Record<Section, SectionText> = {
  aim: {
    title: 'Målet',
    paragraphs: ['I er fire, med 13 kort hver. Det gælder om at undgå point.'],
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
      'I første stik må ingen lægge en hjerter eller spar dame.',
    ],
    captions: ['Der er spillet klør ud, så kongen vinder. Esset har den forkerte kulør.'],
    chosen: 'har du ikke andet, må du lægge dem også i første stik.',
  },
  hearts: {
    title: 'At åbne hjerter',
    paragraphs: [
      'Du må først spille hjerter ud, når der er faldet en hjerter, eller du ikke har andet. ' +
        'Spar dame åbner ikke hjerter og må spilles ud fra andet stik.',
    ],
    chosen: 'et udspil fra en hånd med kun hjerter åbner dem også.',
  },
  moon: {
    title: 'At skyde månen',
    paragraphs: [
      'Tager du alle 13 hjerter og spar dame, får du 0, og de andre får 26 hver. ' +
        'Mangler du bare ét kort, betaler du for dem alle.',
    ],
  },
  end: {
    title: 'Hvem vinder',
    paragraphs: ['Når nogen har 100 eller mere efter en runde, vinder den med færrest point.'],
    chosen: 'har flere lige få point, deler de sejren.',
  },
};

const nb: Record<Section, SectionText> = {
  aim: {
    title: 'Målet',
    paragraphs: ['Dere er fire, med 13 kort hver. Det gjelder å unngå poeng.'],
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
      'I første stikk kan ingen legge hjerter eller spar dame.',
    ],
    captions: ['Kløver ble spilt ut, så kongen vinner. Esset har feil farge.'],
    chosen: 'har du ikke annet, kan du legge dem også i første stikk.',
  },
  hearts: {
    title: 'Å bryte hjerter',
    paragraphs: [
      'Du kan ikke spille ut hjerter før det har falt en, med mindre du bare har hjerter. ' +
        'Spar dame bryter ikke hjerter, og kan spilles ut fra andre stikk.',
    ],
    chosen: 'et utspill fra en hånd med bare hjerter bryter dem også.',
  },
  moon: {
    title: 'Å skyte månen',
    paragraphs: [
      'Tar du alle 13 hjerter og spar dame, får du 0, og de andre får 26 hver. ' +
        'Mangler du bare ett kort, betaler du for alle.',
    ],
  },
  end: {
    title: 'Hvem vinner',
    paragraphs: ['Når noen har 100 eller mer etter et spill, vinner den med færrest poeng.'],
    chosen: 'har flere like få poeng, deler de seieren.',
  },
};

export const HEARTS_RULES: RulesPage = {
  pictures: {
    aim: [{ cards: cards('2H 9H AH QS') }],
    tricks: [{ cards: cards('2C 9C KC AD'), marked: 'KC' }],
  },
  sections: { en, da, nb },
};
