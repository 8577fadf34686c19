import { cards } from '../../cards/card.ts';
import type { Setup } from '../../engine/game.ts';
import type { HeartsSetup } from '../../games/hearts/rules/types.ts';
import type { GameId } from '../../games/list.ts';
import type { SproyteSetup } from '../../games/sproyte/rules/types.ts';

/** The learner has too many clubs to pass them all, so all four follow suit to the first trick. */
const HEARTS: HeartsSetup = {
  pass: 'left',
  hands: [
    '4C 7C 9C AC 3D 9D 3H 6H QH AH 4S 6S KS',
    '5C 6C 8D TD JD QD AD 4H 8H 9H TH JS AS',
    '2C 8C TC JC QC 4D 5D 2H 5H 5S 8S TS QS',
    '3C KC 2D 6D 7D KD 7H JH KH 2S 3S 7S 9S',
  ].map(cards),
};

/** The learner exchanges second, and the first card drawn is of the suit that will be led. */
const SPROYTE: SproyteSetup = {
  dealer: 1,
  cut: '8S',
  hands: [
    '3C 7C 2D 4D KD 3H 6H AH 5S 9S KS AS',
    '6C TC QC KC 7D TD JD QD 7H KH 6S TS',
    '4C 5C AC 8D 4H 8H 9H TH 3S 4S 7S 8S',
  ].map(cards),
  stock: cards('2S 9C 5H 2C AD 3D JH 8C QH 5D 9D JS JC QS 2H 6D'),
};

export const PREPARED_DEALS: Record<GameId, Setup> = { hearts: HEARTS, sproyte: SPROYTE };
