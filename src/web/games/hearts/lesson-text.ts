import type { Seat } from '../../../engine/seats.ts';
import { has } from '../../ui/text/grammar.ts';
import { COMMON_IDEAS, type CommonIdeas, type Lack } from '../common/cues.ts';
import type { LessonText, Wordings } from '../common/game.ts';

export type HeartsIdeas = CommonIdeas & {
  penalties: object;
  pass: { readonly to: Seat };
  firstTrick: { readonly seat: Seat };
  heartsClosed: { readonly seat: Seat };
  discard: Lack;
  heartsOpened: { readonly seat: Seat };
  queen: { readonly seat: Seat };
  /** Who has taken every point so far, if one player has. */
  moon: { readonly seat: Seat | null };
};

const en: LessonText<Wordings<HeartsIdeas>> = {
  ideas: {
    ...COMMON_IDEAS.en,
    penalties: {
      title: 'Fewest points wins',
      body: () =>
        'You play a card each, and the winner takes all four. That is a trick. Each heart you ' +
        'take costs 1 point, the queen of spades 13.',
    },
    pass: {
      title: 'Pass three cards',
      body: ({ to }, { nameOf }) =>
        `Choose three for ${nameOf(to)}; you get three from your right. High spades and ` +
        'hearts are good to be rid of, as they tend to win costly tricks.',
    },
    firstTrick: {
      title: 'The first trick',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} led the 2 of clubs, which always starts. Hearts and the queen of ` +
        'spades are barred from this trick, so a high card is safe.',
    },
    discard: {
      title: 'None of that suit',
      body: ({ seat, led }, { words, who }) =>
        `${has(who(seat))} no ${words.suits[led]}, and so may play any card. It cannot win the ` +
        'trick: a chance to be rid of a dangerous one.',
    },
    heartsClosed: {
      title: 'Hearts are not broken',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} the lead, but may not lead a heart, as none has been played yet. ` +
        'A low card seldom wins the trick.',
    },
    heartsOpened: {
      title: 'Hearts are broken',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} played the first heart. Now anyone may lead hearts. ` +
        'Before, only a hand with nothing else could.',
    },
    queen: {
      title: 'The queen of spades',
      body: ({ seat }, { text, who }) =>
        `${text.table.takesTrick(who(seat))} The queen in it counts 13, as much as all the ` +
        'hearts. Until she falls, the ace and king of spades are risky.',
    },
    moon: {
      title: 'Shooting the moon',
      body: ({ seat }, { who }) =>
        'Take every heart and the queen, and you get 0 while the others get 26 each. ' +
        (seat === null
          ? 'Not in this deal: two players have points.'
          : `${has(who(seat))} all the points so far!`),
    },
  },
  summary: [
    'A heart costs 1, the queen of spades 13. Take all 26, and you get 0 and the others 26.',
    'Pass three cards: left, right, across, and then a deal with no pass.',
    'The 2 of clubs starts. Follow suit, and lead hearts only once they are broken.',
    'When someone reaches 100, fewest points wins.',
  ],
};

const da: LessonText<Wordings<HeartsIdeas>> = {
  ideas: {
    ...COMMON_IDEAS.da,
    penalties: {
      title: 'Færrest point vinder',
      body: () =>
        'I lægger et kort hver, og vinderen tager alle fire. Det kaldes et stik. Hver hjerter i ' +
        'dine stik koster 1 point, spar dame 13.',
    },
    pass: {
      title: 'Giv tre kort væk',
      body: ({ to }, { nameOf }) =>
        `Vælg tre til ${nameOf(to)}; du får selv tre fra højre. Høje spar og hjerter er gode ` +
        'at slippe af med, for de tager let de dyre stik.',
    },
    firstTrick: {
      title: 'Første stik',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har spillet klør 2, som altid begynder. Hjerter og spar dame må ` +
        'ikke lægges i dette stik, så et højt kort er ufarligt.',
    },
    discard: {
      title: 'Kan ikke bekende',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og vælger derfor frit. Kortet kan ` +
        'ikke tage stikket, så her kan man kaste noget farligt af.',
    },
    heartsClosed: {
      title: 'Hjerter er ikke åbnet',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} skal spille ud, men ikke med hjerter, for der er ikke faldet ` +
        'nogen endnu. Et lavt kort tager sjældent stikket.',
    },
    heartsOpened: {
      title: 'Hjerter er åbnet',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har lagt den første hjerter. Nu må alle spille hjerter ud. ` +
        'Før måtte man kun, hvis man ikke havde andet.',
    },
    queen: {
      title: 'Spar dame',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} får damen. Hun tæller 13, lige så meget som alle hjerterne. ` +
        'Indtil hun falder, er spar es og konge farlige kort.',
    },
    moon: {
      title: 'At skyde månen',
      body: ({ seat }, { who }) =>
        'Tager du alle hjerter og damen, får du 0 og de andre 26 hver. ' +
        (seat === null
          ? 'Det sker ikke i denne runde, for to spillere har fået point.'
          : `${who(seat) ?? 'Du'} har taget alle point indtil nu!`),
    },
  },
  summary: [
    'En hjerter koster 1, spar dame 13. Tager du alle 26 point, får du 0 og de andre 26.',
    'Giv tre kort væk: til venstre, til højre, overfor og så en runde uden bytte.',
    'Klør 2 begynder. Bekend kulør, og spil først hjerter ud, når de er åbnet.',
    'Når nogen har nået 100, vinder den med færrest point.',
  ],
};

const nb: LessonText<Wordings<HeartsIdeas>> = {
  ideas: {
    ...COMMON_IDEAS.nb,
    penalties: {
      title: 'Færrest poeng vinner',
      body: () =>
        'Dere legger ett kort hver, og vinneren tar alle fire. Det kalles et stikk. Hver hjerter ' +
        'du får, koster 1 poeng, spar dame 13.',
    },
    pass: {
      title: 'Send bort tre kort',
      body: ({ to }, { nameOf }) =>
        `Velg tre til ${nameOf(to)}; selv får du tre fra høyre. Høye spar og hjerter er fine ` +
        'å bli kvitt, for de tar lett de dyre stikkene.',
    },
    firstTrick: {
      title: 'Første stikk',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har spilt kløver 2, som alltid begynner. Hjerter og spar dame kan ` +
        'ikke legges i dette stikket, så et høyt kort er trygt.',
    },
    discard: {
      title: 'Kan ikke følge farge',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og velger derfor fritt. Kortet kan ` +
        'ikke ta stikket, så her kan man kaste noe farlig.',
    },
    heartsClosed: {
      title: 'Hjerter er ikke brutt',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} skal spille ut, men ikke hjerter, for ingen har falt ennå. ` +
        'Et lavt kort tar sjelden stikket.',
    },
    heartsOpened: {
      title: 'Hjerter er brutt',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har lagt den første hjerteren. Nå kan alle spille ut hjerter. ` +
        'Før kunne man bare det om man ikke hadde annet.',
    },
    queen: {
      title: 'Spar dame',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} får damen. Hun teller 13, like mye som alle hjerterne. ` +
        'Til hun har falt, er spar ess og konge farlige kort.',
    },
    moon: {
      title: 'Å skyte månen',
      body: ({ seat }, { who }) =>
        'Tar du alle hjerterne og damen, får du 0 og de andre 26 hver. ' +
        (seat === null
          ? 'Det skjer ikke i dette spillet, for to spillere har fått poeng.'
          : `${who(seat) ?? 'Du'} har tatt alle poengene så langt!`),
    },
  },
  summary: [
    'En hjerter koster 1, spar dame 13. Tar du alle 26 poengene, får du 0 og de andre 26.',
    'Send bort tre kort: til venstre, til høyre, tvers over og så et spill uten bytting.',
    'Kløver 2 begynner. Følg farge, og spill ikke ut hjerter før de er brutt.',
    'Når noen har nådd 100, vinner den med færrest poeng.',
  ],
};

export const HEARTS_LESSON_TEXT = { en, da, nb };
