import { en as words } from '../../words/en.ts';
import { comparing, type Phrases } from './phrases.ts';

function happens(often: string): string {
  return `it happens ${often}`;
}

export const en: Phrases = {
  ifPlay: (card) => `if you play the ${card}`,
  ifPass: (cards) => `if you pass ${cards}`,
  ifExchange: (cards) => `if you exchange ${cards}`,
  ifKeepAll: 'if you keep every card',
  timesInTen(times) {
    if (times === 0) return 'almost never';
    if (times === 10) return 'almost always';
    return times === 1 ? '1 time in 10' : `${times} times in 10`;
  },
  chances: {
    'takes-queen': comparing((often) => `you get the queen of spades ${often}`, happens),
    'takes-jack': comparing((often) => `you win the jack of diamonds ${often}`, happens),
    'shoots-moon': comparing((often) => `you shoot the moon ${often}`, happens),
    'suffers-moon': comparing((often) => `someone else shoots the moon ${often}`, happens),
    'takes-trick': comparing((often) => `you take this trick ${often}`, happens),
    'is-trumped': comparing((often) => `someone after you trumps the trick ${often}`, happens),
    scores: comparing((often) => `you score ${often}`, happens),
  },
  amounts: {
    hearts: comparing(
      (count) => `you take ${count} hearts on average`,
      (count) => `you take ${count}`,
    ),
    tricks: comparing(
      (count) => `you end with ${count} tricks on average`,
      (count) => `you end with ${count}`,
    ),
  },
  lead: (ifBest, points, ifRival) =>
    `${ifBest}, you do ${points} points better against the others on average than ${ifRival}.`,
  onlyCard: 'It is the only card that you may play.',
  allAlike: 'The cards that you may play all do the same.',
  shedsQueen: 'You get rid of the queen of spades, and someone else takes the trick.',
  evenCards: 'No other card is clearly better or worse here.',
  evenSwaps: 'None of the other choices that were tried is clearly better or worse.',
  ducks: (card, under) => `The ${card} stays under the ${under}, so you cannot take this trick.`,
  sureTrick: (card) => `The ${card} is sure to take this trick.`,
  emptiesSuit: (suit) => `You get rid of all the ${words.suits[suit]} that you hold now.`,
};
