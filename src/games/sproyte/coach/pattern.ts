import { type Card, type Suit, suitOf } from '../../../cards/card.ts';
import type { Pattern } from '../../common/coach.ts';
import type { SeatOutlook } from '../../common/outlook.ts';
import type { SproyteTypes } from '../rules/deal.ts';
import type { SproyteIdea, SproyteSaying } from './en.ts';

export type PlayPattern = Pattern<Card, SproyteIdea, SproyteSaying>;
export type SproyteOutlook = SeatOutlook<SproyteTypes>;

export const suitOfWorse = (_: Card, worse: Card): Suit => suitOf(worse);
