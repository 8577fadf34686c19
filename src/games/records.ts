import * as z from 'zod/mini';
import type { Card } from '../cards/card.ts';
import type { Game, GameTypes, Outcome } from '../engine/game.ts';
import {
  dealReplayer,
  RECORD_VERSION,
  type RecordFormat,
  type Replayed,
  writeDeal,
} from '../engine/record.ts';
import type { Refused, Result } from '../engine/refusal.ts';
import { insist, reading, readShape } from '../engine/shape.ts';
import { readGameId } from './game-shape.ts';
import { heartsRecords } from './hearts/rules/record.ts';
import { GAMES, type GameId, type TypesOf } from './list.ts';
import { sproyteRecords } from './sproyte/rules/record.ts';

const FORMATS: { readonly [Id in GameId]: RecordFormat<TypesOf[Id]> } = {
  hearts: heartsRecords,
  sproyte: sproyteRecords,
};

const REPLAYERS: Record<GameId, (record: unknown) => Result<Replayed>> = {
  hearts: dealReplayer(GAMES.hearts, FORMATS.hearts),
  sproyte: dealReplayer(GAMES.sproyte, FORMATS.sproyte),
};

const VERSIONED = z.object({ version: z.nullish(z.int().check(z.gte(1))) });
const NAMED = z.object({ id: z.union([z.string(), z.number()]) });

interface Accepted extends Outcome {
  readonly ok: true;
  readonly game: GameId;
  readonly legal: readonly (readonly Card[])[];
}

/** What `stikk replay --json` prints for a record. */
export type Verdict = { readonly id?: string | number } & (Accepted | Refused);

/** The record of a finished deal. */
export function recordOf(id: GameId, deal: GameTypes['deal']): object {
  const game: Game = GAMES[id];
  const format: RecordFormat = FORMATS[id];
  return writeDeal(game, format, deal);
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
export function nameOf(record: unknown): { readonly id?: string | number } {
  return NAMED.safeParse(record).data ?? {};
}

export function verdictOn(record: unknown): Verdict {
  const named = nameOf(record);
  const replayed = replayRecord(record);
  if (!replayed.ok) return { ...named, ...replayed };
  const { game, legal, outcome } = replayed.value;
  return { ...named, ok: true, game, legal, ...outcome };
}
