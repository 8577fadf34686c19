import { at } from '../cards/at.ts';
import { localDay } from '../club/day.ts';
import { type DealLine, LIMITS, type MatchResult } from '../club/result.ts';
import type { Outcome } from '../engine/game.ts';
import { totalsOf, winnersOf } from '../engine/match.ts';
import { startedTable } from './access.ts';
import type { Room } from './room.ts';

function lineOf(outcome: Outcome): DealLine {
  const { points, moon, mode, tricks } = outcome as DealLine;
  return {
    points,
    ...(typeof moon === 'number' && { moon }),
    ...(mode && { mode, tricks }),
  };
}

/** A finished match as its club keeps it, dated the day it ended. */
export function clubResultOf(room: Room): MatchResult {
  const { match, terms } = startedTable(room);
  const players = terms.players.map(({ name }) => name);
  return {
    date: localDay(new Date(room.movedAt)),
    game: room.game,
    winners: (winnersOf(match) ?? []).map((seat) => at(players, seat)),
    players,
    totals: totalsOf(match),
    ...(match.outcomes.length <= LIMITS.deals && { deals: match.outcomes.map(lineOf) }),
    rules: { ...room.rules },
    ...(room.botsPlayed && { withBots: true }),
  };
}
