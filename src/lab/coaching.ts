// Measures the coach on seeded matches between bots.

import { at } from '../cards/at.ts';
import { seededRandom } from '../cards/random.ts';
import { standingAfter } from '../coach/decisions.ts';
import { coachOf } from '../coach/games.ts';
import { hintFor } from '../coach/search/hint.ts';
import { reviewOf } from '../coach/search/review.ts';
import type { DealReview, MatchStanding } from '../coach/types.ts';
import { dealRequest, startMatch, winnersOf } from '../engine/match.ts';
import { parseRules } from '../engine/options.ts';
import { unwrap } from '../engine/refusal.ts';
import { allSeats } from '../engine/seats.ts';
import { expertOf } from '../games/bots/bundled.ts';
import { recordOf, replayRecord } from '../games/formats.ts';
import { GAMES, type GameId } from '../games/list.ts';
import { headlineOf, marginOf, sharesOf } from '../history/shares.ts';
import { playMatch, sideOf, withError } from './compare.ts';
import { botNamed } from './named-bots.ts';

export interface CoachingOptions {
  readonly matches: number;
  readonly seed: number;
  readonly rules?: unknown;
  /** The share of the coach's usual search. */
  readonly effort?: number;
}

interface ReviewedDeal extends DealReview {
  readonly record: object;
  readonly standing: MatchStanding;
  readonly seconds: number;
}

interface ReviewedMatch {
  readonly isWon: boolean;
  readonly deals: readonly ReviewedDeal[];
}

type Names = readonly [coached: string, others: string];

/** With the first of the bots in seat 0, which is reviewed. */
export function* reviewedMatches(
  id: GameId,
  names: Names,
  options: CoachingOptions,
): Generator<ReviewedMatch> {
  const game = GAMES[id];
  const start = startMatch(game, unwrap(parseRules(game.options, options.rules ?? {}, 'refuse')));
  const sides = names.map((name) => sideOf(name, botNamed(id, name), options.seed));
  const seats = allSeats(game.seats).map((seat) => at(sides, Math.min(seat, 1)));
  for (let number = 0; number < options.matches; number++) {
    const match = playMatch(start, seats, seededRandom('coaching', options.seed, number));
    const scores = match.outcomes.map(({ points }) => points);
    const deals = match.deals.map((played, index) => {
      const record = recordOf(id, played);
      const standing = standingAfter({ game: id, rules: match.rules }, scores.slice(0, index));
      const deal = unwrap(replayRecord(record));
      const began = performance.now();
      const review = reviewOf(expertOf(id), { deal, seat: 0, standing, effort: options.effort });
      return { ...review, record, standing, seconds: (performance.now() - began) / 1000 };
    });
    yield { isWon: winnersOf(match)?.includes(0) ?? false, deals };
  }
}

export function headlineIn(id: GameId, { deals }: ReviewedMatch): string | null {
  const findings = deals.map(({ account }) => ({ account, standIn: null }));
  return headlineOf(sharesOf(findings), marginOf(coachOf(id).leastMistake, deals.length));
}

function slowestHint(id: GameId, { record, standing }: ReviewedDeal): number {
  const steps = unwrap(replayRecord(record)).steps.filter(({ action }) => action.seat === 0);
  const seconds = steps.flatMap(({ before }) => {
    if (GAMES[id].isDecided(before)) return [];
    const start = performance.now();
    hintFor(expertOf(id), { ...dealRequest(GAMES[id], before, 0), ...standing });
    return (performance.now() - start) / 1000;
  });
  return Math.max(...seconds);
}

function counted(names: readonly string[]): string {
  const counts = [...new Set(names)].map((name) => ({
    name,
    count: names.filter((each) => each === name).length,
  }));
  const commonestFirst = counts.sort((a, b) => b.count - a.count);
  return commonestFirst.map(({ name, count }) => `${name} ${count}`).join(', ');
}

export function measureCoach(id: GameId, names: Names, options: CoachingOptions): string {
  const matches = [...reviewedMatches(id, names, options)];
  const deals = matches.flatMap((match) => match.deals);
  const mistakesIn = ({ decisions }: DealReview): DealReview['decisions'] =>
    decisions.filter(({ mistake }) => mistake);
  const mistakes = deals.flatMap(mistakesIn);
  const parts: Record<string, (deal: ReviewedDeal) => number> = {
    Result: ({ account }) => account.result,
    Hand: ({ account }) => account.hand,
    'Own play': ({ account }) => account.play,
    "The others' play": ({ account }) => account.others ?? 0,
    'Both plays': ({ account }) => account.play + (account.others ?? 0),
    Luck: ({ account }) => account.luck - (account.others ?? 0),
    Mistakes: (deal) => mistakesIn(deal).length,
    Seconds: ({ seconds }) => seconds,
  };
  const hints = at(matches, 0).deals.map((deal) => slowestHint(id, deal));
  const named = mistakes.map(({ idea }) => (idea ? 100 : 0));
  const headlines = matches.map((each) => `${each.isWon ? 'won' : 'lost'}/${headlineIn(id, each)}`);
  return [
    `A deal's mean, over ${deals.length} deals`,
    ...Object.entries(parts).map(([name, of]) => `  ${name}: ${withError(deals.map(of), 2)}`),
    `The slowest review: ${Math.max(...deals.map(({ seconds }) => seconds)).toFixed(1)} s`,
    `The slowest hint, in the first match: ${Math.max(...hints).toFixed(2)} s`,
    `Of ${mistakes.length} mistakes, with an idea: ${named.length > 1 ? withError(named, 0) : '-'} %`,
    `Ideas: ${counted(mistakes.map(({ idea }) => idea?.code ?? 'none'))}`,
    `Headlines: ${counted(headlines)}`,
  ].join('\n');
}
