import { sql } from 'kysely';
import { describe, expect, it, vi } from 'vitest';
import { log } from '../common/log.ts';
import { checkDatabase } from '../operator/check.ts';
import { newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable } from '../testing/tables.ts';

vi.spyOn(log, 'error').mockImplementation(() => {});

const FULL = {
  ...won('2020-02-02', 'Bo'),
  players: ['Anna', 'Bo'],
  totals: [26, 0],
  deals: [{ points: [26, 0] }],
  note: 'Cake',
};

async function clubOn(kind) {
  const { url, database } = await serving(await newLocation(kind));
  const club = await newClub(url, 'Torsdag');
  await club.import([won('2020-02-01', 'Anna'), FULL, won('2020-02-03', 'Carl')]);
  const run = (query) => database.write((db) => query.execute(db));
  const faults = async () => (await checkDatabase(database)).damaged.map(({ fault }) => fault);
  return { url, club, run, faults };
}

describe.each(KINDS)('a damaged row on %s', (kind) => {
  it('closes no club, whichever byte of a result it is, and is named', async () => {
    const { club, run, faults } = await clubOn(kind);
    expect(await faults()).toEqual([]);
    const { rows } = await run(sql`select result from entries where id = 2`);
    const stored = Buffer.from(rows[0].result);
    // PostgreSQL stores no text that is not UTF-8.
    const wrong = kind === 'SQLite' ? [0xff, 0x78] : [0x37];
    for (const [place, byte] of stored.entries()) {
      const damaged = Buffer.from(stored).fill(wrong[place % wrong.length], place, place + 1);
      if (damaged[place] === byte) continue;
      const text =
        kind === 'SQLite'
          ? sql.raw(`cast(x'${damaged.toString('hex')}' as text)`)
          : String(damaged);
      await run(sql`update entries set result = ${text} where id = 2`);
      expect((await club.winners()).sort(), String(damaged)).toEqual(['Anna', 'Bo', 'Carl']);
      expect(await faults(), String(damaged)).toEqual([
        expect.stringMatching(/^result 2 of 2020-02-02 /),
      ]);
    }
  });

  it('is left out and named to the reader, if its copy in the history is damaged too', async () => {
    const { url, club, run, faults } = await clubOn(kind);
    await run(sql`update entries set result = '{"date' where id = 2`);
    await run(sql`update touches set new_result = '[]' where entry = 2`);
    await club.add(won('2020-02-04', 'Dorte'));
    expect(await club.read()).toMatchObject({
      damaged: [2],
      entries: [{ id: 1 }, { id: 3 }, { id: 4 }],
    });
    expect((await club.ask('/ledger')).reply.slots[1]).toMatchObject({
      result: null,
      damaged: true,
    });
    expect((await club.send({ type: 'undo', change: 1 })).reply.error.message).toContain('damaged');
    const { page } = (await club.ask('/page', { on: true, language: 'en' })).reply;
    expect((await fetch(`${url}/api/pages/${page.id}`)).status).toBe(200);
    expect(await faults()).toEqual([
      'result 2 of 2020-02-02 cannot be read, and is left out',
      'what change 1 did to result 2 cannot be read',
    ]);
  });

  it('of a member, a change or a table is named, and the rest opens', async () => {
    const { url, club, run, faults } = await clubOn(kind);
    await club.rename('Bo', 'Bodil');
    await newTable(url);
    await run(sql`update members set former = '[{' where name = 'Bodil'`);
    await run(sql`update deeds set deed = 'x' where origin = 2`);
    await run(sql`update table_events set event = '{}' where sequence = 1`);
    expect(await club.winners()).toEqual(['Anna', 'Bodil', 'Carl']);
    expect((await club.history()).items).toMatchObject([{ change: 1 }]);
    expect(await faults()).toEqual([
      'the former names of Bodil cannot be read',
      'change 2 cannot be read',
      'event 1 cannot be read, or breaks the rules',
    ]);
  });
});
