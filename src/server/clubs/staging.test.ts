import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { restoreBackup } from '../backup/restore.ts';
import { dump } from '../backup/save.ts';
import { HISTORY_OF_A_CLUB } from '../common/limits.ts';
import { log } from '../common/log.ts';
import { StorageError } from '../db/engine.ts';
import { clubAt, manyResults, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { CHANGE } from './changes.ts';

const RESULTS = 600;
const IMPORT = { id: 'large', type: 'import', results: manyResults(RESULTS, 'x'.repeat(400)) };
vi.spyOn(log, 'error').mockImplementation(() => {});

/** Carries out a command with something to be done before each of its transactions. */
function changeWith(database, { links }, command, beforeWrite) {
  let count = 0;
  async function write(work) {
    await beforeWrite(count++);
    return database.write(work);
  }
  const [access, body] = [
    { id: links.id, key: links.editKey },
    Buffer.from(JSON.stringify(command)),
  ];
  return CHANGE.run({ ...database, write }, { access, body, mayGrow: true });
}

function dyingAt(step) {
  return (count) => {
    if (count >= step) throw new StorageError('unavailable', 'The server has died');
  };
}

describe.each(KINDS)('a large change on %s', (kind) => {
  it('is all or nothing wherever the server dies, and happens once when sent again', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const found = [];
    for (let step = 0, hasEnded = false; !hasEnded; step++) {
      const club = await newClub(url);
      hasEnded = await changeWith(database, club, IMPORT, dyingAt(step)).catch(() => false);
      found.push((await club.winners()).length);
      expect(await club.change(IMPORT)).toEqual({ change: 1, count: RESULTS });
      expect(await club.undo(1)).toEqual({ change: 2, count: RESULTS });
    }
    expect(found.join(' ')).toMatch(/^(0 ){4,}(600 ?){4,}$/);
  });

  it('is all or nothing in a backup that is taken at any step', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const club = await newClub(url);
    const backups = [];
    await changeWith(database, club, IMPORT, async (count) => {
      if (count % 4 === 2) backups.push(await database.read((db) => text(Readable.from(dump(db)))));
    });
    const found = [];
    for (const backup of backups) {
      const location = await newLocation('SQLite');
      await restoreBackup(location, () => backup.split('\n'), false);
      found.push((await clubAt((await serving(location)).url, club.links).winners()).length);
    }
    expect(found.join(' ')).toMatch(/^(0 )+(600 ?)+$/);
  });

  it('is planned anew when another change comes in between, and leaves nothing aside', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const club = await newClub(url);
    const meddle = (count) => count === 2 && club.add(won('2020-02-02', 'Liv'));
    const { value } = await changeWith(database, club, IMPORT, meddle);
    expect(value).toEqual({ change: 2, count: RESULTS });
    expect(await club.winners()).toHaveLength(RESULTS + 1);
    expect(await database.read((db) => db.selectFrom('staged').select('number').execute())).toEqual(
      [],
    );
  });

  it('is given up if others keep coming in between', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const club = await newClub(url);
    const changing = changeWith(database, club, IMPORT, () => club.add(won('2020-02-02', 'Liv')));
    await expect(changing).rejects.toMatchObject({ code: 'too-many-requests' });
    expect(new Set(await club.winners())).toEqual(new Set(['Liv']));
  });

  it('leaves the rest of the club open if a row that was put aside is damaged', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const club = await newClub(url);
    const staged = (db) => db.updateTable('staged').set({ batch: '{' }).where('number', '=', 2);
    await changeWith(database, club, IMPORT, () => database.write((db) => staged(db).execute()));
    const { entries } = await club.read();
    const { slots } = (await club.ask('/ledger')).reply;
    expect([entries.length > 0, entries.length < RESULTS, slots.length]).toEqual([
      true,
      true,
      RESULTS,
    ]);
    expect(slots.filter((slot) => slot.damaged)).toHaveLength(RESULTS - entries.length);
  });

  it("is refused whole if the club's history would grow too long", async () => {
    const { url, database } = await serving(await newLocation(kind));
    const club = await newClub(url);
    await database.write((db) =>
      db
        .updateTable('clubs')
        .set({ history: HISTORY_OF_A_CLUB - 100_000 })
        .execute(),
    );
    const { outcome, reply } = await club.send(IMPORT);
    expect([outcome, reply.error.message]).toEqual([
      '413 too-large',
      expect.stringContaining('history'),
    ]);
    await club.add(won('2020-02-02', 'A'));
    expect(await club.winners()).toEqual(['A']);
  });

  it('that renames a player writes a few rows', async () => {
    const { url, database } = await serving(await newLocation(kind));
    const club = await newClub(url);
    await club.change(IMPORT);
    const renaming = {
      id: 'rename',
      type: 'rename-player',
      from: 'Player 1',
      to: 'Liv',
      merge: false,
    };
    const { value, grown } = await changeWith(database, club, renaming, () => {});
    expect(value.count).toBe(86);
    expect(grown).toBeLessThan(1000);
  });
});
