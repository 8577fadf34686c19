import { da as words } from '../../words/da.ts';
import { comparing, type Phrases } from './phrases.ts';

function happens(often: string): string {
  return `sker det ${often}`;
}

export const da: Phrases = {
  ifPlay: (card) => `hvis du spiller ${card}`,
  ifPass: (cards) => `hvis du giver ${cards} væk`,
  ifExchange: (cards) => `hvis du bytter ${cards}`,
  ifKeepAll: 'hvis du beholder alle kort',
  timesInTen(times) {
    if (times === 0) return 'næsten aldrig';
    return times === 10 ? 'næsten hver gang' : `${times} ud af 10 gange`;
  },
  chances: {
    'takes-queen': comparing((often) => `får du spar dame ${often}`, happens),
    'takes-jack': comparing((often) => `får du ruder knægt ${often}`, happens),
    'shoots-moon': comparing((often) => `skyder du månen ${often}`, happens),
    'suffers-moon': comparing((often) => `skyder en anden månen ${often}`, happens),
    'takes-trick': comparing((often) => `får du dette stik ${often}`, happens),
    'is-trumped': comparing((often) => `trumfer en efter dig ${often}`, happens),
    scores: comparing((often) => `får du point ${often}`, happens),
  },
  amounts: {
    hearts: comparing(
      (count) => `får du i snit ${count} hjerter`,
      (count) => `får du ${count}`,
    ),
    tricks: comparing(
      (count) => `ender du i snit med ${count} stik`,
      (count) => `ender du med ${count}`,
    ),
  },
  lead: (ifBest, points, ifRival) =>
    `${ifBest}, klarer du dig i snit ${points} point bedre mod de andre, end ${ifRival}.`,
  onlyCard: 'Det er det eneste kort, du må spille.',
  allAlike: 'De kort, du må spille, er lige gode.',
  shedsQueen: 'Du slipper af med spar dame, og en anden får stikket.',
  evenCards: 'Intet andet kort er klart bedre eller dårligere her.',
  evenSwaps: 'Ingen af de andre valg, der er prøvet, er klart bedre eller dårligere.',
  ducks: (card, under) => `${card} går under ${under}, så du kan ikke få dette stik.`,
  sureTrick: (card) => `${card} tager med sikkerhed dette stik.`,
  emptiesSuit: (suit) => `Du slipper af med alle de ${words.suits[suit]}, du har nu.`,
};
