import { at } from '../cards/at.ts';
import { secureRandom } from '../cards/random.ts';
import { shufflingRandom } from '../engine/dealing.ts';
import type { Request, Turn } from '../engine/game.ts';
import {
  applyAction,
  beginDeal,
  type Match as MatchState,
  matchRequest,
  needsDeal,
  seatsToAct,
  shuffleNext,
  startMatch,
  totalsOf,
  winnersOf,
} from '../engine/match.ts';
import { parseRules } from '../engine/options.ts';
import { readChoice } from '../engine/shape.ts';
import { recordOf } from '../games/formats.ts';
import { type AnyView, GAME_IDS, GAMES, parseGameId } from '../games/list.ts';
import { checkOptions, checkSeat, checkSeed, orThrow } from './checks.ts';
import type { DealRecord, GameId, Move, MoveRequest, Refused, Rules, View } from './types.ts';

/** How a match is set up. */
export interface MatchOptions<Id extends GameId = GameId> {
  /** An option that is left out takes its default. */
  readonly rules?: Partial<Rules<Id>>;
  /** A whole number that fixes every shuffle. Without it they come from Web Crypto. */
  readonly seed?: number;
}

/** A match in progress. It deals by itself, and all that it returns is the caller's own copy. */
export interface Match<Id extends GameId = GameId> {
  readonly game: Id;
  readonly rules: Rules<Id>;
  /** How many play. Seats count from 0 in playing order. */
  readonly seats: number;
  /** The seats that may act now: several during a pass, and none once the match is over. */
  toAct(): number[];
  /** What the seat is asked, or null when it is not to act. */
  request(seat: number): MoveRequest<Id> | null;
  /** What the seat may know of the present deal, or of the last once the match is over. */
  view(seat: number): View<Id>;
  /** Makes a move. One that is refused changes nothing. */
  act(seat: number, move: Move): { readonly ok: true } | Refused;
  /** The points of each finished deal, by seat. */
  scores(): number[][];
  /** The sum of the finished deals, by seat. */
  totals(): number[];
  /** Null until the match is over. Several seats can share the win. */
  winners(): number[] | null;
  /** One for each finished deal. */
  records(): DealRecord<Id>[];
}

type AnyRequest = AnyView & Omit<Request, keyof AnyView> & Turn;

// These two compile only while the engine's shapes keep the promise of the public ones.

function publishView(view: AnyView): View {
  return structuredClone(view);
}

function publishRequest(request: AnyRequest): MoveRequest {
  return structuredClone(request);
}

/**
 * Starts a match and deals the first cards.
 * @throws TypeError for an unknown game or option, or a rule that is out of range.
 */
export function createMatch<Id extends GameId>(
  game: Id,
  options: MatchOptions<Id> = {},
): Match<Id> {
  const id = typeof game === 'string' ? parseGameId(game) : null;
  if (id === null) throw new TypeError(`The game must be ${GAME_IDS.join(' or ')}`);
  checkOptions(options, ['rules', 'seed']);
  checkSeed(options.seed);
  const engine = GAMES[id];
  const rules = orThrow(parseRules(engine.options, options.rules, 'refuse'));
  const random = options.seed === undefined ? secureRandom(crypto) : shufflingRandom(options.seed);

  function dealt(state: MatchState): MatchState {
    return needsDeal(state) ? beginDeal(state, shuffleNext(state, random)) : state;
  }
  let match = dealt(startMatch(engine, rules));

  return {
    game: id as Id,
    rules: Object.freeze({ ...rules }) as Rules<Id>,
    seats: engine.seats,
    toAct: () => seatsToAct(match),
    request(seat) {
      checkSeat(seat, engine.seats);
      const request = matchRequest(match, seat) as AnyRequest | null;
      return request && (publishRequest(request) as MoveRequest<Id>);
    },
    view(seat) {
      checkSeat(seat, engine.seats);
      const view = engine.view(at(match.deals, -1), seat) as AnyView;
      return publishView(view) as View<Id>;
    },
    act(seat, move) {
      checkSeat(seat, engine.seats);
      const choice = readChoice(move);
      const applied = choice.ok ? applyAction(match, { ...choice.value, seat }) : choice;
      if (!applied.ok) return applied;
      match = dealt(applied.value);
      return { ok: true };
    },
    scores: () => match.outcomes.map(({ points }) => [...points]),
    totals: () => totalsOf(match),
    winners: () => winnersOf(match),
    records() {
      const finished = match.deals.slice(0, match.outcomes.length);
      return finished.map((deal) => structuredClone(recordOf(id, deal)) as DealRecord<Id>);
    },
  };
}
