import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { restoreBackup } from '../backup/restore.ts';
import { call, clubAt } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { tableAt } from '../testing/tables.ts';

// A club with three tables, as each version saved it, and what that version said of them.
function sampleOf(version, name) {
  const path = `../../../e2e/command/testing/version-${version}/${name}`;
  return readFileSync(new URL(path, import.meta.url), 'utf8');
}

async function restored(version, kind) {
  const location = await newLocation(kind);
  await restoreBackup(location, () => sampleOf(version, 'tables.jsonl').split('\n'), false);
  const answers = JSON.parse(sampleOf(version, 'tables.json'));
  const { url } = await serving(location, { now: () => answers.madeAt });
  return { ...answers, url, club: clubAt(url, answers.links) };
}

describe.each(KINDS)('stored tables on %s', (kind) => {
  it.each([2, 5])('shows, lists and plays on those of version %i', async (version) => {
    const { url, club, tables, madeAt } = await restored(version, kind);
    for (const table of Object.values(tables)) {
      expect(await tableAt(url, table).read(0)).toMatchObject(table.reply);
    }
    const listed = (await club.ask('/live')).reply.tables;
    expect(listed.map(({ id }) => id).sort()).toEqual([tables.playing.id, tables.lobby.id].sort());
    for (const { changedAt } of listed) expect(madeAt - changedAt).toBeLessThan(60_000);

    expect((await club.read()).entries).toHaveLength(2);
    await tableAt(url, tables.playing).playToEnd();
    await expect.poll(async () => (await club.read()).entries, { timeout: 30_000 }).toHaveLength(3);
  });

  it('keeps the push key and the pads of version 5', async () => {
    const { url, club, pushKey } = await restored(5, kind);
    expect((await call(url, '/api/push')).reply).toEqual({ key: pushKey });
    expect((await club.ask('/live')).reply.pads).toMatchObject([{ totals: [0, 9, 14, 3] }]);
  });
});
