// Two accounts of one match: noticing them, and making one of the two.

import { nameKey } from '../input/names.ts';
import { type MatchResult, namesIn } from './result.ts';

function keysOf(names: readonly string[]): string {
  return names.map(nameKey).sort().join('\n');
}

function standingOf({ players = [], totals = [] }: MatchResult): string {
  return keysOf(players.map((name, place) => `${name} ${totals[place]}`));
}

function couldHavePlayed(names: readonly string[], { players }: MatchResult): boolean {
  return !players || names.every((name) => players.map(nameKey).includes(nameKey(name)));
}

/** True if they share a winner, and neither says what the other denies. Dates are not compared. */
export function mayBeSame(one: MatchResult, other: MatchResult): boolean {
  if (one.game !== other.game || one.withBots !== other.withBots) return false;
  const winners = one.winners.map(nameKey);
  if (!other.winners.some((name) => winners.includes(nameKey(name)))) return false;
  if (!couldHavePlayed(namesIn(one), other) || !couldHavePlayed(namesIn(other), one)) return false;
  return !(one.totals && other.totals) || standingOf(one) === standingOf(other);
}

export function haveSameWinners(one: MatchResult, other: MatchResult): boolean {
  return keysOf(one.winners) === keysOf(other.winners);
}

function detailIn({ players, totals, deals }: MatchResult): number {
  return [players, totals, deals].filter(Boolean).length;
}

/** `kept`, with what only `other` tells. Null if that is nothing, or if they disagree. */
export function withDetails(kept: MatchResult, other: MatchResult): MatchResult | null {
  const { players, totals, deals, rules, note } = other;
  const additions = {
    // The three go seat by seat, so they come together.
    ...(detailIn(other) > detailIn(kept) && {
      players,
      ...(totals && { totals }),
      ...(deals && { deals }),
    }),
    ...(rules && !kept.rules && { rules }),
    ...(note && !kept.note && { note }),
    ...(kept.yearOnly && !other.yearOnly && { date: other.date }),
  };
  if (Object.keys(additions).length === 0 || !mayBeSame(kept, other)) return null;
  const { yearOnly: _, ...dated } = kept;
  return { ...(additions.date ? dated : kept), ...additions };
}
