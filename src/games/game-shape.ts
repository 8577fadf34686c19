import * as z from 'zod/mini';
import { readShape, textShape } from '../engine/shape.ts';
import { GAME_IDS, type GameId, parseGameId } from './list.ts';

const SHAPE = z.object({ game: textShape(parseGameId, GAME_IDS.join(' or ')) });

/** The game that a record or a request names. Throws `Malformed` if it names none. */
export function readGameId(input: unknown): GameId {
  return readShape(SHAPE, input).game;
}
