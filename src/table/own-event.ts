// What happens in a match without a person.
import { at } from '../cards/at.ts';
import type { Random } from '../cards/random.ts';
import type { BotLevel } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import {
  type Match,
  matchRequest,
  needsDeal,
  openDeal,
  seatsToAct,
  shuffleNext,
} from '../engine/match.ts';
import { isDealDecided } from './decided.ts';
import { actionEvent, type TableEvent } from './state.ts';

export interface Dealer {
  /** For shuffles only. */
  readonly random: Random;
  think(level: BotLevel, request: Request): Promise<Choice>;
}

export interface BotTurn {
  readonly level: BotLevel;
  readonly request: Request;
}

export function isDecided(match: Match): boolean {
  const deal = openDeal(match);
  return deal !== null && isDealDecided(match, deal);
}

/** What takes no thought: a new deal, or any card once nothing is at stake. */
export function routineEvent(match: Match, random: Random): TableEvent | null {
  if (needsDeal(match)) return { type: 'deal', setup: shuffleNext(match, random) };
  const request = isDecided(match) ? matchRequest(match, at(seatsToAct(match), 0)) : null;
  return request && actionEvent(request.seat, { card: at(request.legal, 0) });
}

/** `bots` has the level that plays each seat just now, and null for a person. */
export function botTurn(match: Match, bots: readonly (BotLevel | null)[]): BotTurn | null {
  for (const seat of seatsToAct(match)) {
    const level = bots[seat];
    const request = level && matchRequest(match, seat);
    if (request) return { level, request };
  }
  return null;
}
