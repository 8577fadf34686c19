import type { Request } from '../engine/game.ts';
import type { Result } from '../engine/refusal.ts';
import { requestReader } from '../engine/request.ts';
import { reading } from '../engine/shape.ts';
import { readGameId } from './game-shape.ts';
import { readHeartsRequest } from './hearts/rules/request.ts';
import { GAMES, type GameId } from './list.ts';
import { readSproyteRequest } from './sproyte/rules/request.ts';

const READERS: Record<GameId, (input: unknown) => Request> = {
  hearts: requestReader(GAMES.hearts, readHeartsRequest),
  sproyte: requestReader(GAMES.sproyte, readSproyteRequest),
};

/** Checks a request from outside, so that a bot only ever gets one that a real deal could give. */
export function readRequest(input: unknown): Result<Request> {
  return reading('bad-request', () => READERS[readGameId(input)](input));
}
