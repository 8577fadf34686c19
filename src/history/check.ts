// One match on its way into the history. From a file, it may be anything.
import * as z from 'zod/mini';
import { BOT_LEVELS } from '../engine/bot.ts';
import type { Outcome } from '../engine/game.ts';
import { startMatch, winnersOf } from '../engine/match.ts';
import { countShape, insist, reading, readRules, readShape } from '../engine/shape.ts';
import { recordOf, replayRecord } from '../games/formats.ts';
import { GAME_IDS, GAMES, MOST_SEATS } from '../games/list.ts';
import { cleanName } from '../input/names.ts';
import { type RecordFault, recordFault } from '../replay/record-file.ts';
import { type Filed, type KeptMatch, type Loss, summaryOf } from './kept.ts';

/** Deals count from 1. */
export type MatchFault =
  | { readonly code: 'bad-field' | 'wrong-length' }
  | { readonly code: 'bad-deal'; readonly deal: number; readonly cause: RecordFault }
  | { readonly code: 'foreign-deal'; readonly deal: number };

export const MOST_DEALS = 2000;
const MOST_DECISIONS_A_DEAL = 14;
export const MOST_PLAYS = 52;
/** A table takes 60 characters, which may treble when they are normalised. */
const LONGEST_NAME = 200;
const LAST_MOMENT = Date.UTC(9999, 0);

/** The length is checked first, so that a huge list is refused at once. */
export function listOf<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> {
  return z.pipe(z.array(z.unknown()).check(z.maxLength(most)), z.array(item));
}

export const ID = z.string().check(z.regex(/^[\w-]{1,100}$/));
export const MOMENT = countShape(LAST_MOMENT);
export const SEAT = countShape(MOST_SEATS - 1);
const DEALS = countShape(MOST_DEALS);
const FITS = z.maxLength(LONGEST_NAME, { abort: true });
export const NAME = z.string().check(FITS, z.overwrite(cleanName), FITS);
const PLAYER = z.object({ name: NAME, bot: z.nullable(z.enum(BOT_LEVELS)) });
export const PLAYERS = listOf(PLAYER, MOST_SEATS);
/** It is looked up among a game's words. */
export const CODE = z
  .string()
  .check(z.refine((name) => /^[a-z-]{1,40}$/.test(name) && !(name in {})));
export const SET_DEALS = {
  dealCount: z.optional(DEALS),
  day: z.optional(z.iso.date()),
  again: z.optional(z.literal(true)),
};
export const LOSS = z.object({
  version: z.int(),
  points: z.number().check(z.gte(0)),
  deals: DEALS,
  ideas: z.optional(z.record(CODE, z.number().check(z.gte(0)))),
});
const STOOD_IN = z.object({ seat: SEAT, deal: DEALS, play: z.optional(countShape(MOST_PLAYS)) });
const MATCH = z.object({
  id: ID,
  terms: z.object({
    game: z.enum(GAME_IDS),
    rules: z.unknown(),
    players: PLAYERS,
    online: z.optional(z.literal(true)),
    ...SET_DEALS,
  }),
  seat: SEAT,
  playedAt: MOMENT,
  assisted: z.boolean(),
  records: listOf(z.unknown(), MOST_DEALS),
  stoodIn: z.optional(listOf(STOOD_IN, MOST_DEALS * MOST_DECISIONS_A_DEAL)),
  loss: z.nullish(LOSS),
});

interface Unchecked {
  readonly match: Omit<KeptMatch, 'records'>;
  readonly records: readonly unknown[];
  readonly loss: Loss | null;
}

function readFields(input: unknown): Unchecked {
  const { loss = null, records, terms, ...fields } = readShape(MATCH, input);
  const { seats, options } = GAMES[terms.game];
  insist(terms.players.length === seats, `"terms.players" must hold ${seats} items`);
  insist(terms.players[fields.seat]?.bot === null, `"seat" must be a person's`);
  const rules = readRules(options, terms.rules);
  return { match: { ...fields, terms: { ...terms, rules }, finished: true }, records, loss };
}

function endsAtLastDeal({ terms }: KeptMatch, outcomes: readonly Outcome[]): boolean {
  const game = GAMES[terms.game];
  const start = { ...startMatch(game, terms.rules), dealCount: terms.dealCount };
  const isOver = (played: readonly Outcome[]): boolean =>
    winnersOf({ ...start, outcomes: played }) !== null;
  return outcomes.length > 0 && isOver(outcomes) && !isOver(outcomes.slice(0, -1));
}

/** Keeps only what Stikk itself would have written, and works the totals out from the records. */
export function checkMatch(input: unknown): Filed | MatchFault {
  const fields = reading('bad-record', () => readFields(input));
  if (!fields.ok) return { code: 'bad-field' };
  const { terms } = fields.value.match;
  const records: object[] = [];
  const outcomes: Outcome[] = [];
  for (const record of fields.value.records) {
    const number = records.length + 1;
    const replayed = replayRecord(record);
    if (!replayed.ok) {
      return { code: 'bad-deal', deal: number, cause: recordFault(record, replayed.error) };
    }
    const { game, deal, outcome } = replayed.value;
    const hasSameRules = JSON.stringify(deal.rules) === JSON.stringify(terms.rules);
    if (game !== terms.game || !hasSameRules) return { code: 'foreign-deal', deal: number };
    records.push(recordOf(game, deal));
    outcomes.push(outcome);
  }
  const match = { ...fields.value.match, records };
  if (!endsAtLastDeal(match, outcomes)) return { code: 'wrong-length' };
  return { match, entry: summaryOf(match, outcomes, fields.value.loss) };
}
