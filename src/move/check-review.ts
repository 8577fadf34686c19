// A match's review, as it comes from a file.
import * as z from 'zod/mini';
import { SUITS } from '../cards/card.ts';
import { isReadableVersion } from '../coach/types.ts';
import { CARD, CARDS, countShape, listShape } from '../engine/shape.ts';
import { CODE, listOf, MOST_DEALS, MOST_PLAYS } from '../history/check.ts';
import type { DealFindings, KeptMatch, KeptReview } from '../history/kept.ts';

/** Far beyond what a deal can give, and small enough for any sum to be a number. */
const MOST_POINTS = 1000;

const FIGURE = z.number().check(z.gte(-MOST_POINTS), z.lte(MOST_POINTS));
const COST = FIGURE.check(z.lte(0));
const CHOICE = z.union([z.object({ card: CARD }), z.object({ cards: CARDS })]);
const REASON = z.union([
  z.object({
    kind: z.enum(['chance', 'amount']),
    of: CODE,
    rival: CHOICE,
    best: FIGURE,
    other: FIGURE,
    certain: z.optional(listOf(z.enum(['best', 'other']), 2)),
  }),
  z.object({ kind: z.enum(['only-card', 'all-alike']) }),
  z.object({ kind: z.literal('sheds-dreaded') }),
  z.object({ kind: z.literal('sure-trick') }),
  z.object({ kind: z.literal('even') }),
  z.object({ kind: z.literal('ducks'), under: CARD }),
  z.object({ kind: z.literal('empties-suit'), suit: z.enum(SUITS) }),
]);
const IDEA = z.object({ code: CODE, saying: CODE, suit: z.optional(z.enum(SUITS)) });
const RATING = z.object({
  ask: z.enum(['pass', 'exchange', 'play']),
  play: z.optional(countShape(MOST_PLAYS)),
  chosen: CHOICE,
  best: CHOICE,
  loss: FIGURE,
  error: FIGURE,
  mistake: z.nullable(REASON),
  idea: z.nullish(IDEA),
  weight: z.optional(FIGURE.check(z.gte(0))),
});
const FINDINGS = z.object({
  fingerprint: z.int(),
  mistakes: listShape(RATING),
  account: z.object({
    result: FIGURE,
    hand: FIGURE,
    play: COST,
    luck: FIGURE,
    others: z.optional(FIGURE),
  }),
  standIn: z.nullable(FIGURE),
});
const REVIEW = z.object({
  version: z.int().check(z.refine(isReadableVersion)),
  deals: listOf(FINDINGS, MOST_DEALS),
});

/** The review's screen looks up the deal and the play of each mistake. */
function pointsInto(record: unknown, { mistakes }: DealFindings): boolean {
  const { plays } = Object(record);
  return mistakes.every(({ play = 0 }) => play < plays.length);
}

/** Undefined for one that is damaged or of a later version. It is then made anew when it is opened. */
export function checkReview(input: unknown, { records }: KeptMatch): KeptReview | undefined {
  const review = REVIEW.safeParse(input).data;
  if (!review || review.deals.length > records.length) return undefined;
  const fits = review.deals.every((findings, deal) => pointsInto(records[deal], findings));
  return fits ? review : undefined;
}
