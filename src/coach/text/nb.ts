import { nb as words } from '../../words/nb.ts';
import { comparing, type Phrases } from './phrases.ts';

function happens(often: string): string {
  return `skjer det ${often}`;
}

export const nb: Phrases = {
  ifPlay: (card) => `hvis du spiller ${card}`,
  ifPass: (cards) => `hvis du sender ${cards}`,
  ifExchange: (cards) => `hvis du bytter ${cards}`,
  ifKeepAll: 'hvis du beholder alle kortene',
  timesInTen(times) {
    if (times === 0) return 'nesten aldri';
    return times === 10 ? 'nesten hver gang' : `${times} av 10 ganger`;
  },
  chances: {
    'takes-queen': comparing((often) => `får du spar dame ${often}`, happens),
    'takes-jack': comparing((often) => `får du ruter knekt ${often}`, happens),
    'shoots-moon': comparing((often) => `skyter du månen ${often}`, happens),
    'suffers-moon': comparing((often) => `skyter en annen månen ${often}`, happens),
    'takes-trick': comparing((often) => `tar du dette stikket ${often}`, happens),
    'is-trumped': comparing((often) => `trumfer noen etter deg ${often}`, happens),
    scores: comparing((often) => `får du poeng ${often}`, happens),
  },
  amounts: {
    hearts: comparing(
      (count) => `får du i snitt ${count} hjerter`,
      (count) => `får du ${count}`,
    ),
    tricks: comparing(
      (count) => `ender du i snitt med ${count} stikk`,
      (count) => `ender du med ${count}`,
    ),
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
