import type { Card } from '../../../cards/card.ts';
import type { CoachedGame, Measure } from '../../common/coach.ts';
import { shootsMoon } from '../../common/readings.ts';
import { winChance } from '../bot/position.ts';
import type { HeartsTypes } from '../rules/deal.ts';
import { JACK_OF_DIAMONDS, JACK_POINTS, QUEEN_OF_SPADES, QUEEN_POINTS } from '../rules/scoring.ts';
import { da } from './da.ts';
import { en, type HeartsMeasure } from './en.ts';
import examples from './examples.json' with { type: 'json' };
import { nb } from './nb.ts';
import { passPatterns } from './passes.ts';
import { playPatterns } from './plays.ts';
import { MOON_WORTH, paidHearts, paysQueen, suffersMoon, takesJack } from './readings.ts';
import { type HeartsOutlook, mayShoot } from './situation.ts';

function measures(outlook: HeartsOutlook): Measure<HeartsMeasure>[] {
  const trickWith = (card: Card): Card[] => [card, ...outlook.trick.map((play) => play.card)];
  const loses = (prize: Card, card: Card): boolean =>
    trickWith(card).includes(prize) && !outlook.goesOver(card);
  const wins = (prize: Card, card: Card): boolean =>
    trickWith(card).includes(prize) && outlook.surelyWins(card);
  return [
    { kind: 'chance', of: 'shoots-moon', worth: 2 * MOON_WORTH, read: shootsMoon },
    { kind: 'chance', of: 'suffers-moon', worth: -MOON_WORTH, read: suffersMoon },
    {
      kind: 'chance',
      of: 'pays-queen',
      worth: -QUEEN_POINTS,
      read: paysQueen,
      isSettledBy: (card) =>
        loses(QUEEN_OF_SPADES, card) || (wins(QUEEN_OF_SPADES, card) && !mayShoot(outlook)),
    },
    {
      kind: 'chance',
      of: 'takes-jack',
      worth: -JACK_POINTS,
      read: takesJack,
      isSettledBy: (card) => loses(JACK_OF_DIAMONDS, card) || wins(JACK_OF_DIAMONDS, card),
    },
    { kind: 'amount', of: 'pays-hearts', worth: -1, read: paidHearts },
  ];
}

export const heartsCoach: CoachedGame<HeartsTypes> = {
  leastMistake: 0.5,
  wantsTricks: () => false,
  winChance,
  measures,
  playPatterns,
  swapPatterns: passPatterns,
  bold: { idea: 'go-for-moon', measure: 'shoots-moon' },
  words: { en, da, nb },
  examples,
  dreaded: {
    card: QUEEN_OF_SPADES,
    shed: {
      en: 'You get rid of the queen of spades, and someone else takes the trick.',
      da: 'Du slipper af med spar dame, og en anden får stikket.',
      nb: 'Du blir kvitt spar dame, og en annen tar stikket.',
    },
  },
};
