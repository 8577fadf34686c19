// What an online table does without being asked.
import { at } from '../../cards/at.ts';
import type { Random } from '../../cards/random.ts';
import { localDay } from '../../club/day.ts';
import { LIMITS, type MatchResult } from '../../club/result.ts';
import { needsDeal, seatsToAct, totalsOf, winnersOf } from '../../engine/match.ts';
import type { DealLine } from '../../games/common/description.ts';
import { GAMES } from '../../games/list.ts';
import type { Proposal } from '../../table/journal.ts';
import { type BotTurn, botTurn, isDecided, routineEvent } from '../../table/own-event.ts';
import { actionEvent } from '../../table/state.ts';
import { startedTable } from './access.ts';
import { startPlay } from './lobby.ts';
import type { ServiceHost, UntimedEvent } from './log.ts';
import { botsOf, isFree, isOver, type OnlineTable } from './online-table.ts';

/** A finished match as its club keeps it, dated the day it ended. */
function clubResultOf(state: OnlineTable): MatchResult {
  const { match, terms } = startedTable(state);
  const { lineOf = ({ points }): DealLine => ({ points }) } = GAMES[state.game];
  const players = terms.players.map(({ name }) => name);
  return {
    date: localDay(new Date(state.movedAt)),
    game: state.game,
    winners: (winnersOf(match) ?? []).map((seat) => at(players, seat)),
    players,
    totals: totalsOf(match),
    ...(match.outcomes.length <= LIMITS.deals && { deals: match.outcomes.map(lineOf) }),
    rules: { ...state.rules },
    ...(state.botsPlayed && { withBots: true }),
  };
}

function startsByItself(state: OnlineTable): boolean {
  return !state.table && !state.lobby && !state.chairs.some(isFree);
}

function awaitsFiling(state: OnlineTable): boolean {
  return state.club !== null && state.filing === 'pending' && isOver(state);
}

/** True while the next step is the server's. */
export function isDue(state: OnlineTable): boolean {
  if (!state.table) return startsByItself(state);
  const { match } = state.table;
  const bots = botsOf(state);
  const botMustAct = seatsToAct(match).some((seat) => bots[seat]);
  return botMustAct || needsDeal(match) || isDecided(match) || awaitsFiling(state);
}

/** A step that waits for nothing. */
export function routineStep(state: OnlineTable, random: Random): UntimedEvent | null {
  if (!state.table) return startsByItself(state) ? startPlay(state, 'medium') : null;
  const event = routineEvent(state.table.match, random);
  return event && { type: 'match', event };
}

async function botStep(
  state: OnlineTable,
  { level, request }: BotTurn,
  host: ServiceHost,
): Promise<Proposal<OnlineTable, UntimedEvent>> {
  const { seat } = request;
  const event = actionEvent(seat, await host.think(level, request));
  return (latest) => {
    // Another server may have moved meanwhile, or the person may have come back.
    const isSameDecision = latest.table?.decisions[seat] === state.table?.decisions[seat];
    return isSameDecision && botsOf(latest)[seat] ? { type: 'match', event, byBot: true } : null;
  };
}

export async function ownStep(
  id: string,
  state: OnlineTable,
  host: ServiceHost,
): Promise<Proposal<OnlineTable, UntimedEvent> | null> {
  if (!isDue(state)) return null;
  if (state.club && awaitsFiling(state)) {
    const filing = await host.file(state.club, id, clubResultOf(state));
    return (latest) => (awaitsFiling(latest) ? { type: 'file', filing } : null);
  }
  const match = state.table?.match;
  const turn = match && !isDecided(match) ? botTurn(match, botsOf(state)) : null;
  return turn ? botStep(state, turn, host) : (latest) => routineStep(latest, host.random);
}
