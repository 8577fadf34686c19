// The keys to seats at online tables.
import * as z from 'zod/mini';
import { GAME_IDS } from '../../../../games/list.ts';
import { markOf } from '../../../../history/twins.ts';
import type { Fate } from '../../../../move/verdict.ts';
import { fetchTable } from '../../online/data/api.ts';
import {
  amendTable,
  type KnownTable,
  knownTable,
  knownTables,
} from '../../online/data/known-tables.ts';
import { onceListed, pagePart, type StorePart } from '../data/part.ts';
import { CODE, LABEL } from '../data/shapes.ts';
import { ownServer, type Source } from '../data/source.ts';
import { keepTrail, storedTrail, trailHere } from '../data/trails.ts';

const TABLE = z.object({
  id: CODE,
  token: z.nullish(CODE),
  hostToken: z.nullish(CODE),
  game: z.optional(z.enum(GAME_IDS)),
  club: z.optional(CODE),
  name: z.nullish(LABEL),
  seat: z.nullish(z.int().check(z.minimum(0))),
  asked: z.nullish(CODE),
  offered: z.nullish(z.object({ token: z.nullable(CODE), hostToken: z.nullable(CODE) })),
  reissuing: z.nullish(z.object({ name: LABEL, token: CODE })),
  endedAt: z.optional(z.number()),
  rematch: z.optional(CODE),
});

const keyOf = (id: string): string => `seat.${id}`;

/** So that an old file does not offer a token again once it has been replaced. */
function noteToken(id: string, token: string | null | undefined): void {
  if (token) keepTrail(keyOf(id), trailHere(keyOf(id), token));
}

/** Asks as a spectator, so no token goes to a server that it does not belong to. */
async function add(table: KnownTable, source: Source): Promise<Fate> {
  if (ownServer() === null) return 'elsewhere';
  if (!source.isThisServer) {
    const answer = await source.ask(
      () => fetchTable(table.id, null),
      ['no-table', 'damaged-table'],
    );
    if (answer === null) return 'unchecked';
    if (answer === 'no-table') return 'elsewhere';
  }
  if (knownTable(table.id)) return join(table);
  knownTables.store([...knownTables.get(), table]);
  noteToken(table.id, table.token);
  return onceListed(knownTables, 'added');
}

/**
 * Another token is taken as a personal link is: it replaces the one here only at the table, once
 * the server has accepted it. To try it from here would take the seat from a bot that stands in.
 */
function join(given: KnownTable): Fate {
  const { id } = given;
  const here = knownTable(id) ?? { id };
  const token = given.token ?? given.offered?.token ?? given.asked;
  const hostToken = given.hostToken ?? given.offered?.hostToken ?? null;
  const isHeld = [here.token, here.asked, here.offered?.token].includes(token);
  const isNewSeat = token && !isHeld && !storedTrail(keyOf(id)).includes(markOf(token));
  const isNewHost = hostToken && !here.hostToken;
  if (isNewHost) amendTable(id, { hostToken });
  if (isNewSeat) amendTable(id, { offered: { token, hostToken } });
  // A finished table is only asked about by name, for the history.
  if (isNewSeat && !here.name) amendTable(id, { name: given.name });
  return onceListed(knownTables, isNewSeat || isNewHost ? 'updated' : 'had');
}

async function take(item: unknown, source: Source): Promise<Fate> {
  const table = TABLE.safeParse(item).data;
  if (!table) return 'damaged';
  return knownTable(table.id) ? join(table) : add(table, source);
}

export const seatsPart: StorePart = pagePart({
  name: 'seats',
  thing: 'seat',
  stores: ['tables'],
  items(): readonly KnownTable[] {
    for (const { id, token } of knownTables.get()) noteToken(id, token);
    return knownTables.get();
  },
  take: async (item, source) => [{ thing: 'seat', fate: await take(item, source) }],
});
