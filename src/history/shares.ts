// What a match's result came from, and the headline that follows from that.
import { sumOf } from '../cards/sum.ts';
import { type DealFindings, isDated } from './kept.ts';

/** Tenths of a point that add up to `result`, so that a reader who checks finds no fault. */
export interface Shares {
  readonly result: number;
  readonly hand: number;
  readonly play: number;
  /** Null if a deal's review did not weigh it. It then lies in `luck`. */
  readonly others: number | null;
  readonly luck: number;
  readonly standIn: number | null;
}

function inTenths(points: number): number {
  return Math.round(points * 10) / 10 || 0;
}

type Accounted = Pick<DealFindings, 'account' | 'standIn'>;

export function sharesOf(deals: readonly Accounted[]): Shares {
  const total = (part: (deal: Accounted) => number): number => inTenths(sumOf(deals, part));
  const result = total(({ account }) => account.result);
  const hand = total(({ account }) => account.hand);
  const play = total(({ account }) => account.play);
  const others = deals.some(isDated) ? null : total(({ account }) => account.others ?? 0);
  const standIn = total((deal) => deal.standIn ?? 0);
  return {
    ...{ result, hand, play, others },
    luck: inTenths(result - hand - play - (others ?? 0) - standIn),
    standIn: deals.some((deal) => deal.standIn !== null) ? standIn : null,
  };
}

/** How the person played beside the others, and what the cards did, if that weighs too. */
export type Headline =
  | 'even'
  | 'even-good-cards'
  | 'even-bad-cards'
  | 'better'
  | 'better-good-cards'
  | 'better-bad-cards'
  | 'worse'
  | 'worse-good-cards'
  | 'worse-bad-cards';

/** The cards are spoken of once they weigh this much beside the play. */
const WORTH_A_WORD = 2 / 3;

/** `margin` is the least that counts as a difference. */
export function headlineOf({ hand, luck, play, others }: Shares, margin: number): Headline | null {
  if (others === null) return null;
  const [skill, cards] = [play + others, hand + luck];
  const side = skill > 0 ? 'better' : 'worse';
  const played = Math.abs(skill) < margin ? 'even' : side;
  if (Math.abs(cards) < Math.max(margin, WORTH_A_WORD * Math.abs(skill))) return played;
  return `${played}-${cards > 0 ? 'good' : 'bad'}-cards`;
}

/** The estimates of single deals err each their own way, so their sum errs by the root. */
export function marginOf(leastMistake: number, deals: number): number {
  return 2 * leastMistake * Math.sqrt(deals);
}
