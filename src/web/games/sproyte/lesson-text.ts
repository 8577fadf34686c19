import type { Card, Suit } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Play } from '../../../engine/trick.ts';
import { has } from '../../ui/text/grammar.ts';
import { COMMON_IDEAS, type CommonIdeas, type Lack } from '../common/cues.ts';
import type { LessonText, Wordings } from '../common/game.ts';

export type SproyteIdeas = CommonIdeas & {
  evenShare: object;
  cut: { readonly card: Card };
  modes: object;
  trumps: { readonly card: Card; readonly trump: Suit };
  stock: object;
  exchange: { readonly before: Seat; readonly leftOver: number; readonly limit: number };
  mayTrump: Lack;
  trumpWins: Play;
  mark: { readonly seat: Seat };
};

const en: LessonText<Wordings<SproyteIdeas>> = {
  ideas: {
    ...COMMON_IDEAS.en,
    evenShare: {
      title: 'Most points wins',
      body: () =>
        'You play a card each, and the winner takes all three. That is a trick. There are twelve ' +
        'in all, and taking exactly four gives 0 points.',
    },
    cut: {
      title: 'The cut',
      body: ({ card }, { words }) =>
        `Before each deal one card is cut and shown: here the ${words.card(card)}. ` +
        'It decides whether you want tricks or not.',
    },
    modes: {
      title: 'Three kinds of deal',
      body: () =>
        '2 to 5 is nullo: avoid tricks.\n6 to 10 is trumps: win tricks.\n' +
        'Jack to ace is grand: win tricks, no trumps.',
    },
    trumps: {
      title: 'This deal has trumps',
      body: ({ card, trump }, { words }) =>
        `The ${words.card(card)} makes ${words.suits[trump]} trumps: they beat every other ` +
        'suit. Try to take all the tricks you can.',
    },
    stock: {
      title: 'The stock',
      body: () =>
        'In turn, each may swap cards with the stock: the first up to 8, the second 5, the ' +
        'dealer 3. If one swaps fewer, the next may swap more.',
    },
    exchange: {
      title: 'Your exchange',
      body: ({ before, leftOver, limit }, { nameOf }) =>
        `${nameOf(before)} left ${leftOver}, so you may exchange up to ${limit}. Keep trumps ` +
        'and high cards, and choose the ones you want to be rid of.',
    },
    mayTrump: {
      title: 'None of that suit',
      body: ({ seat, led }, { words, who }) =>
        `${has(who(seat))} no ${words.suits[led]}, and so may play any card. ` +
        'Only a trump can then win the trick, but there is no duty to play one.',
    },
    trumpWins: {
      title: 'The highest trump wins',
      body: ({ seat, card }, { text, words, who }) =>
        `${text.table.takesTrick(who(seat))} The ${words.card(card)} is its highest trump. ` +
        'Trumps may be led, or played when one cannot follow suit.',
    },
    mark: {
      title: 'The mark of four',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} four tricks. Each trick beyond the mark gives 1 point. ` +
        'In nullo it is each trick short of four that gives 1.',
    },
  },
  summary: [
    'The cut decides: 2 to 5 nullo, 6 to 10 trumps, jack to ace grand.',
    'Exchange up to 8, 5 and 3 cards, plus what is left over. Follow suit.',
    'Each trick above four gives a point; in nullo, each below four.',
    'Most points after nine deals wins.',
  ],
};

const da: LessonText<Wordings<SproyteIdeas>> = {
  ideas: {
    ...COMMON_IDEAS.da,
    evenShare: {
      title: 'Flest point vinder',
      body: () =>
        'I lægger et kort hver, og vinderen tager alle tre. Det kaldes et stik. Der er tolv i ' +
        'alt, og får du netop fire, giver det 0 point.',
    },
    cut: {
      title: 'Det vendte kort',
      body: ({ card }, { words }) =>
        `Før hver runde tages der af, og ét kort vendes: her ${words.card(card)}. ` +
        'Det afgør, om du skal tage stik eller undgå dem.',
    },
    modes: {
      title: 'Tre slags runder',
      body: () =>
        '2 til 5 er nolo: undgå stik.\n6 til 10 er trumf: tag stik.\n' +
        'Knægt til es er grand: tag stik, uden trumf.',
    },
    trumps: {
      title: 'Denne runde har trumf',
      body: ({ card, trump }, { words }) =>
        `Kortet er ${words.card(card)}, så ${words.suits[trump]} er trumf og slår alle andre ` +
        'kulører. Prøv at tage flest mulige stik.',
    },
    stock: {
      title: 'Byttebunken',
      body: () =>
        'I bytter kort med bunken efter tur: den første op til 8, den næste 5, kortgiveren 3. ' +
        'Bytter én færre, må den næste bytte flere.',
    },
    exchange: {
      title: 'Du skal bytte',
      body: ({ before, leftOver, limit }, { nameOf }) =>
        `${nameOf(before)} lod ${leftOver} ligge, så du må bytte op til ${limit}. Behold trumfer ` +
        'og høje kort, og vælg dem, du vil af med.',
    },
    mayTrump: {
      title: 'Kan ikke bekende',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og vælger derfor frit. Så kan man ` +
        'kun vinde stikket med en trumf, men man behøver ikke trumfe.',
    },
    trumpWins: {
      title: 'Højeste trumf vinder',
      body: ({ seat, card }, { words, who }) =>
        `${who(seat) ?? 'Du'} vinder med ${words.card(card)}, stikkets højeste trumf. ` +
        'Trumf må spilles ud, eller lægges når man ikke kan bekende.',
    },
    mark: {
      title: 'Stregen ved fire',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har fire stik. Hvert stik over stregen giver 1 point. ` +
        'I nolo er det hvert stik under fire, der giver 1.',
    },
  },
  summary: [
    'Det vendte kort bestemmer: 2 til 5 nolo, 6 til 10 trumf, knægt til es grand.',
    'Byt op til 8, 5 og 3 kort plus det, der er tilovers. Bekend kulør.',
    'Hvert stik over fire giver et point; i nolo hvert stik under fire.',
    'Flest point efter ni runder vinder.',
  ],
};

const nb: LessonText<Wordings<SproyteIdeas>> = {
  ideas: {
    ...COMMON_IDEAS.nb,
    evenShare: {
      title: 'Flest poeng vinner',
      body: () =>
        'Dere legger ett kort hver, og vinneren tar alle tre. Det kalles et stikk. Det er tolv i ' +
        'alt, og akkurat fire gir 0 poeng.',
    },
    cut: {
      title: 'Kortet som vises',
      body: ({ card }, { words }) =>
        `Før hvert spill tas det av, og ett kort vises: her ${words.card(card)}. ` +
        'Det avgjør om du skal ta stikk eller unngå dem.',
    },
    modes: {
      title: 'Tre slags spill',
      body: () =>
        '2 til 5 er nullo: unngå stikk.\n6 til 10 er trumf: ta stikk.\n' +
        'Knekt til ess er grand: ta stikk, uten trumf.',
    },
    trumps: {
      title: 'Dette spillet har trumf',
      body: ({ card, trump }, { words }) =>
        `Kortet er ${words.card(card)}, så ${words.suits[trump]} er trumf og slår alle andre ` +
        'farger. Prøv å ta flest mulig stikk.',
    },
    stock: {
      title: 'Bunken',
      body: () =>
        'Dere bytter kort med bunken etter tur: den første opptil 8, den neste 5, giveren 3. ' +
        'Bytter én færre, kan den neste bytte flere.',
    },
    exchange: {
      title: 'Du skal bytte',
      body: ({ before, leftOver, limit }, { nameOf }) =>
        `${nameOf(before)} lot ${leftOver} ligge, så du kan bytte opptil ${limit}. Behold trumf ` +
        'og høye kort, og velg dem du vil bli kvitt.',
    },
    mayTrump: {
      title: 'Kan ikke følge farge',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og velger derfor fritt. Da kan man ` +
        'bare vinne stikket med en trumf, men man trenger ikke å trumfe.',
    },
    trumpWins: {
      title: 'Høyeste trumf vinner',
      body: ({ seat, card }, { words, who }) =>
        `${who(seat) ?? 'Du'} vinner med ${words.card(card)}, den høyeste trumfen i stikket. ` +
        'Trumf kan spilles ut, eller legges når man ikke kan følge farge.',
    },
    mark: {
      title: 'Streken ved fire',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har fire stikk. Hvert stikk over streken gir 1 poeng. ` +
        'I nullo er det hvert stikk under fire som gir 1.',
    },
  },
  summary: [
    'Kortet som vises, avgjør: 2 til 5 nullo, 6 til 10 trumf, knekt til ess grand.',
    'Bytt opptil 8, 5 og 3 kort, pluss det som er til overs. Følg farge.',
    'Hvert stikk over fire gir ett poeng; i nullo hvert stikk under fire.',
    'Flest poeng etter ni spill vinner.',
  ],
};

export const SPROYTE_LESSON_TEXT = { en, da, nb };
