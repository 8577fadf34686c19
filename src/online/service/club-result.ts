import { at } from '../../cards/at.ts';
import { localDay } from '../../club/day.ts';
import { LIMITS, type MatchResult } from '../../club/result.ts';
import { totalsOf, winnersOf } from '../../engine/match.ts';
import type { DealLine } from '../../games/common/description.ts';
import { GAMES } from '../../games/list.ts';
import { isLeftToBot } from '../protocol.ts';
import { startedTable } from './access.ts';
import type { OnlineTable } from './online-table.ts';

export function isWithBots({ chairs, table, byBot }: OnlineTable): boolean {
  return chairs.some(({ bot }, seat) => {
    const decisions = table?.decisions[seat] ?? 0;
    return bot !== null || isLeftToBot({ decisions, byBot: at(byBot, seat).length });
  });
}

/** A finished match as its club keeps it, dated the day it ended. */
export function clubResultOf(state: OnlineTable): MatchResult {
  const { match, terms } = startedTable(state);
  const { lineOf = ({ points }): DealLine => ({ points }) } = GAMES[state.game];
  const players = terms.players.map(({ name }) => name);
  return {
    date: localDay(new Date(state.playedAt)),
    game: state.game,
    winners: (winnersOf(match) ?? []).map((seat) => at(players, seat)),
    players,
    totals: totalsOf(match),
    ...(match.outcomes.length <= LIMITS.deals && { deals: match.outcomes.map(lineOf) }),
    rules: { ...state.rules },
    ...(isWithBots(state) && { withBots: true }),
  };
}
