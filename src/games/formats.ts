import * as z from 'zod/mini';
import type { Card } from '../cards/card.ts';
import type { GameTypes, Outcome, Request } from '../engine/game.ts';
import { dealReplayer, RECORD_VERSION, type Replayed, writeDeal } from '../engine/record.ts';
import type { Refused, Result } from '../engine/refusal.ts';
import { requestReader } from '../engine/request.ts';
import { insist, reading, readShape, textShape } from '../engine/shape.ts';
import type { GameFormats } from './common/description.ts';
import { heartsFormats } from './hearts/formats.ts';
import { GAME_IDS, GAMES, type GameId, parseGameId } from './list.ts';
import { sproyteFormats } from './sproyte/formats.ts';

export const FORMATS: Record<GameId, GameFormats> = {
  hearts: heartsFormats,
  sproyte: sproyteFormats,
};

/** Builds a reader's shapes once for each game, and not for each line of a file. */
function forEachGame<Reader>(make: (id: GameId) => Reader): Record<GameId, Reader> {
  return Object.fromEntries(GAME_IDS.map((id) => [id, make(id)])) as Record<GameId, Reader>;
}

const REPLAYERS = forEachGame((id) => dealReplayer(GAMES[id], FORMATS[id].record));
const READERS = forEachGame((id) => requestReader(GAMES[id], FORMATS[id].request));

const SHAPE = z.object({ game: textShape(parseGameId, GAME_IDS.join(' or ')) });

/** The game that a record or a request names. Throws `Malformed` if it names none. */
function readGameId(input: unknown): GameId {
  return readShape(SHAPE, input).game;
}

const VERSIONED = z.object({ version: z.nullish(z.int().check(z.gte(1))) });
const NAMED = z.object({ id: z.union([z.string(), z.number()]) });

interface Accepted extends Outcome {
  readonly ok: true;
  readonly game: GameId;
  readonly legal: readonly (readonly Card[])[];
}

/** What `stikk replay --json` prints for a record. */
export type RecordVerdict = { readonly id?: string | number } & (Accepted | Refused);

/** The record of a finished deal. */
export function recordOf(id: GameId, deal: GameTypes['deal']): object {
  return writeDeal(GAMES[id], FORMATS[id].record, deal);
}

/** The version comes first, as a later one may mean anything by the other fields. */
function readHeading(record: unknown): GameId {
  const version = readShape(VERSIONED, record).version ?? RECORD_VERSION;
  insist(
    version <= RECORD_VERSION,
    `The record has version ${version}, and this Stikk reads up to ${RECORD_VERSION}: update Stikk`,
  );
  return readGameId(record);
}

/** Plays a record through by the rules. It may be anything that JSON can hold. */
export function replayRecord(record: unknown): Result<Replayed & { readonly game: GameId }> {
  const game = reading('bad-record', () => readHeading(record));
  if (!game.ok) return game;
  const replayed = REPLAYERS[game.value](record);
  return replayed.ok ? { ok: true, value: { ...replayed.value, game: game.value } } : replayed;
}

/** The record's `id` as a field, if it has one. */
export function idFieldOf(record: unknown): { readonly id?: string | number } {
  return NAMED.safeParse(record).data ?? {};
}

export function verdictOn(record: unknown): RecordVerdict {
  const named = idFieldOf(record);
  const replayed = replayRecord(record);
  if (!replayed.ok) return { ...named, ...replayed };
  const { game, legal, outcome } = replayed.value;
  return { ...named, ok: true, game, legal, ...outcome };
}

/** Checks a request from outside, so that a bot only ever gets one that a real deal could give. */
export function readRequest(input: unknown): Result<Request> {
  return reading('bad-request', () => READERS[readGameId(input)](input));
}
