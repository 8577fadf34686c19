import { nb as words } from '../../words/nb.ts';
import { comparing, type Phrases } from './phrases.ts';

export const nb: Phrases = {
  ifPlay: (card) => `hvis du spiller ${card}`,
  ifPass: (cards) => `hvis du gir bort ${cards}`,
  ifExchange: (cards) => `hvis du bytter ${cards}`,
  ifKeepAll: 'hvis du beholder alle kortene',
  timesInTen(times) {
    if (times === 0) return 'nesten aldri';
    return times === 10 ? 'nesten hver gang' : `${times} av 10 ganger`;
  },
  chances: {
    'takes-queen': comparing((often) => `får du spar dame ${often}`),
    'takes-jack': comparing((often) => `får du ruter knekt ${often}`),
    'shoots-moon': comparing((often) => `skyter du månen ${often}`),
    'suffers-moon': comparing((often) => `skyter en annen månen ${often}`),
    'takes-trick': comparing((often) => `tar du dette stikket ${often}`),
    'is-trumped': comparing((often) => `trumfer noen etter deg ${often}`),
    scores: comparing((often) => `får du poeng ${often}`),
  },
  amounts: {
    hearts: comparing((count) => `får du i snitt ${count} hjerter`),
    tricks: comparing((count) => `ender du i snitt med ${count} stikk`),
  },
  lead: (ifBest, points, ifRival) =>
    `${ifBest}, gjør du det i snitt ${points} poeng bedre mot de andre enn ${ifRival}.`,
  onlyCard: 'Det er det eneste kortet du kan spille.',
  allAlike: 'Kortene du kan spille, er like gode.',
  shedsQueen: 'Du blir kvitt spar dame, og en annen tar stikket.',
  evenCards: 'Ingen andre kort er klart bedre eller dårligere her.',
  evenSwaps: 'Ingen av de andre valgene som er prøvd, er klart bedre eller dårligere.',
  ducks: (card, under) => `${card} går under ${under}, så du kan ikke ta dette stikket.`,
  sureTrick: (card) => `${card} tar helt sikkert dette stikket.`,
  emptiesSuit: (suit) => `Du blir kvitt alle kortene du nå har i ${words.suits[suit]}.`,
};
