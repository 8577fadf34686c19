import * as z from 'zod';
import { sumBySeat } from '../engine/seats.ts';
import { GAME_IDS } from '../games/list.ts';
import { cleanName, nameKey } from '../input/names.ts';
import { FIRST_YEAR, isDay, LAST_YEAR } from './day.ts';
import { LIMITS, type MatchResult } from './result.ts';

/** Text that every database and file format can hold. */
const UNSTORABLE = /[\0\p{Cs}]/u;
const MOST_RULES = 30;

function text(longest: number): z.ZodString {
  return z
    .string()
    .max(longest)
    .refine((value) => !UNSTORABLE.test(value), 'holds a character that cannot be stored');
}

export const nameSchema: z.ZodType<string> = text(LIMITS.nameLength)
  .transform(cleanName)
  .refine((name) => name !== '', 'a name cannot be empty');

export const aboutSchema: z.ZodType<string> = text(LIMITS.aboutLength);

const names = z.array(nameSchema).min(1).max(LIMITS.players);
const numbers = z.array(z.int().min(-LIMITS.points).max(LIMITS.points)).max(LIMITS.players);

const dealSchema = z.object({
  points: numbers,
  moon: z.int().min(0).optional(),
  mode: z.enum(['nullo', 'trumf', 'grand']).optional(),
  tricks: numbers.optional(),
  out: z.int().min(0).optional(),
});

const rulesSchema = z
  .record(text(40), z.union([z.number(), z.boolean(), text(40)]))
  .refine((rules) => Object.keys(rules).length <= MOST_RULES, 'has too many rules');

export const CONTRADICTIONS = {
  'dated-year': 'a year alone is written as its first day',
  'named-twice': 'a player is named twice',
  'winner-did-not-play': 'a winner did not play',
  'missing-totals': 'there must be one total for each player',
  'missing-points': 'each deal needs points for every player',
  'wrong-sum': 'the deals do not add up to the totals',
} as const;

function repeatsName(list: readonly string[]): boolean {
  return list.length > 1 && new Set(list.map(nameKey)).size < list.length;
}

function dealFault({ players = [], totals, deals }: MatchResult): string | null {
  if (!deals) return null;
  const count = players.length;
  const fits = deals.every(
    ({ points, tricks = points, moon = 0, out = 0 }) =>
      points.length === count && tricks.length === count && Math.max(moon, out) < count,
  );
  if (!fits) return CONTRADICTIONS['missing-points'];
  const scores = deals.map(({ points }) => points);
  const addsUp = sumBySeat(scores, count).every((sum, place) => sum === totals?.[place]);
  return addsUp ? null : CONTRADICTIONS['wrong-sum'];
}

/** Why a result contradicts itself, if it does. */
export function contradictionIn(result: MatchResult): string | null {
  const { winners, players, totals } = result;
  if (result.yearOnly && !result.date.endsWith('-01-01')) return CONTRADICTIONS['dated-year'];
  if (repeatsName(winners) || repeatsName(players ?? [])) return CONTRADICTIONS['named-twice'];
  if (players) {
    const keys = players.map(nameKey);
    const allPlayed = winners.every((name) => keys.includes(nameKey(name)));
    if (!allPlayed) return CONTRADICTIONS['winner-did-not-play'];
  }
  if (totals && totals.length !== players?.length) return CONTRADICTIONS['missing-totals'];
  return dealFault(result);
}

export const resultSchema: z.ZodType<MatchResult> = z
  .object({
    date: z.string().refine(isDay, `must be a day from ${FIRST_YEAR} to ${LAST_YEAR}, YYYY-MM-DD`),
    yearOnly: z.literal(true).optional(),
    game: z.enum(GAME_IDS),
    winners: names,
    players: names.min(2).optional(),
    totals: numbers.optional(),
    deals: z.array(dealSchema).min(1).max(LIMITS.deals).optional(),
    rules: rulesSchema.optional(),
    note: text(LIMITS.noteLength).optional(),
    withBots: z.literal(true).optional(),
  })
  .superRefine((result, context) => {
    const message = contradictionIn(result);
    if (message) context.addIssue({ code: 'custom', message });
  });
