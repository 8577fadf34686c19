import { describe, expect, it } from 'vitest';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable, watching } from '../testing/tables.ts';
import { tableStore } from './store.ts';

describe.each(KINDS)('on %s', (kind) => {
  it('adds nothing to a history that a restore has swapped for another as long', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const table = await newTable(url);
    const move = await table.moveOf(0);
    await database.write(async (db) => {
      const latest = db.selectFrom('table_events').selectAll().orderBy('sequence', 'desc');
      const { sequence, event } = await latest.executeTakeFirstOrThrow();
      const otherDeal = JSON.parse(event);
      otherDeal.event.setup.hands.reverse();
      await db
        .updateTable('table_events')
        .set({ event: JSON.stringify(otherDeal) })
        .where('sequence', '=', sequence)
        .execute();
    });

    expect((await table.act(0, move)).status).toBe(422);
    expect((await table.act(0, await table.moveOf(0))).status).toBe(200);
  });

  it('reads a sound table in the same group as a damaged one', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const ids = [(await newTable(url)).id, (await newTable(url)).id];
    await database.write((db) =>
      db.updateTable('table_events').set({ event: '{' }).where('table_id', '=', ids[0]).execute(),
    );
    const store = tableStore(database);
    const reads = await Promise.allSettled(ids.map((id) => store.readFrom(id, 0)));
    expect(reads.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });

  it.each(['{', '{"type": "start"}'])(
    'says that a table with the log %s is damaged',
    async (event) => {
      const { url, database } = await serving(await newLocation(kind));
      const id = 'a'.repeat((await newTable(url)).id.length);
      await database.write(async (db) => {
        await db.insertInto('online_tables').values({ id, events: 1, due_since: null }).execute();
        await db.insertInto('table_events').values({ table_id: id, sequence: 0, event }).execute();
      });
      const response = await fetch(new URL(`/api/tables/${id}`, url));
      expect([response.status, (await response.json()).error.code]).toEqual([500, 'damaged-table']);
      await expect(watching(url, id, null).until()).rejects.toThrow('damaged-table');
    },
  );
});
