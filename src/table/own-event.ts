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
import type { TableEvent } from './state.ts';

export interface Dealer {
  /** For shuffles only. */
  readonly random: Random;
  think(level: BotLevel, request: Request): Promise<Choice>;
}

/** The bot that plays each seat just now; null for a person. */
type BotsBySeat = readonly (BotLevel | null)[];

export function isDecided(match: Match): boolean {
  const deal = openDeal(match);
  return deal !== null && match.game.isDecided(deal);
}

/** True when the match goes on without waiting for a person. */
export function hasOwnEvent(match: Match, bots: BotsBySeat): boolean {
  return needsDeal(match) || isDecided(match) || seatsToAct(match).some((seat) => bots[seat]);
}

/** A new deal, a bot's move, or any card once nothing is at stake. */
export async function ownEvent(
  match: Match,
  bots: BotsBySeat,
  dealer: Dealer,
): Promise<TableEvent | null> {
  if (needsDeal(match)) return { type: 'deal', setup: shuffleNext(match, dealer.random) };
  const decided = isDecided(match);
  const seat = seatsToAct(match).find((each) => decided || bots[each]);
  const request = seat === undefined ? null : matchRequest(match, seat);
  if (!request) return null;
  const bot = decided ? null : bots[request.seat];
  const choice = bot ? await dealer.think(bot, request) : { card: at(request.legal, 0) };
  return { type: 'action', action: { ...choice, seat: request.seat } };
}
