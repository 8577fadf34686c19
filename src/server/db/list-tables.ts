import * as z from 'zod';
import type { Queries } from './engine.ts';

const openingSchema = z.object({ club: z.object({ id: z.string() }) });
const datedSchema = z.object({ at: z.number().transform((at) => new Date(at).toISOString()) });

/** Null for a damaged row, which must not hold up the upgrade of all else. */
function readEvent<Value>(schema: z.ZodType<Value>, text: string | null): Value | null {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return null;
  }
}

/** Notes of each table from before version 5 when it last changed, and which club lists it. */
export async function listTables(db: Queries): Promise<void> {
  const tables = await db
    .selectFrom('online_tables')
    .select(({ selectFrom, ref, eb }) => {
      const events = selectFrom('table_events').select('event').whereRef('table_id', '=', 'id');
      return [
        'id',
        events.where('sequence', '=', 0).as('first'),
        events.where('sequence', '=', eb(ref('events'), '-', 1)).as('last'),
        events.where('event', 'like', '{"type":"file"%').limit(1).as('filed'),
      ];
    })
    .execute();
  for (const { id, first, last, filed } of tables) {
    const club = filed ? null : readEvent(openingSchema, first)?.club.id;
    await db
      .updateTable('online_tables')
      .set({ changed_at: readEvent(datedSchema, last)?.at ?? null, listed_in: club ?? null })
      .where('id', '=', id)
      .execute();
  }
}
