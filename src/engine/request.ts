import * as z from 'zod/mini';
import { sortCards } from '../cards/card.ts';
import type { Game, GameTypes, Request, Turn, View } from './game.ts';
import { insistOnLayout, insistOnTurnOrder, type Knowledge } from './plausible.ts';
import {
  CARDS,
  countShape,
  insist,
  listShape,
  playsShape,
  readRules,
  readShape,
  seatShape,
  wordShape,
} from './shape.ts';

/** Reads the fields of a request that are a game's own. Throws `Malformed`. */
type RequestFormat<T extends GameTypes> = (
  input: unknown,
  common: View<T['id'], T['rules']>,
) => Knowledge<T>;

const MOST_DEALS_LEFT = 1000;

const TURN_SHAPE = z.object({
  ask: wordShape(['play', 'pass', 'exchange']),
  legal: z.nullish(CARDS),
  limit: z.nullish(z.int()),
});

/** `legal` and `limit` follow from the rest, so they may be left out but may not be wrong. */
function insistOnTurn(turn: Turn, input: unknown): void {
  const { ask, legal, limit } = readShape(TURN_SHAPE, input);
  insist(ask === turn.ask, `"ask" is ${ask}, but by the other fields the seat must ${turn.ask}`);
  insist(turn.legal.length > 0, 'The seat has no card that it may play');
  const byRules = turn.legal.join(' ');
  insist(!legal || sortCards(legal).join(' ') === byRules, `"legal" must be ${byRules}`);
  if (turn.ask === 'exchange') {
    insist((limit ?? turn.limit) === turn.limit, `"limit" must be ${turn.limit}`);
  }
}

/** Returns a function that throws `Malformed` at any request that no real deal could give. */
export function requestReader<T extends GameTypes>(
  game: Game<T>,
  format: RequestFormat<T>,
): (input: unknown) => Request<T> {
  const shape = z.object({
    rules: z.optional(z.unknown()),
    seat: seatShape(game.seats),
    hand: CARDS,
    plays: playsShape(game.seats),
    totals: z.nullish(listShape(z.int(), game.seats)),
    dealsLeft: z.nullish(countShape(MOST_DEALS_LEFT)),
  });

  return (input) => {
    const { rules, seat, hand, plays, totals, dealsLeft } = readShape(shape, input);
    const known = format(input, {
      game: game.id,
      rules: readRules(game.options, rules),
      seat,
      hand: sortCards(hand),
      plays,
    });
    const turn = game.turn(known.view);
    if (turn.ask === 'play') insistOnTurnOrder(game, known);
    else insist(plays.length === 0, `No card can have been played before the ${turn.ask}`);
    insistOnLayout(game, known);
    insistOnTurn(turn, input);
    return {
      ...known.view,
      ...turn,
      ...(totals ? { totals } : {}),
      ...(typeof dealsLeft === 'number' ? { dealsLeft } : {}),
    };
  };
}
