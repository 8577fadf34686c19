import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { restoreBackup } from '../backup/restore.ts';
import { clubAt } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { isInvited } from './invitations.ts';

const sample = (name) => readFileSync(`e2e/command/testing/version-6/${name}`, 'utf8');

it.each(KINDS)('opens version 6 on %s, with a change half in place', async (kind) => {
  const { settling, deleted, deletedAt, invitation } = JSON.parse(sample('keys.json'));
  vi.setSystemTime(deletedAt);
  onTestFinished(() => vi.useRealTimers());
  const location = await newLocation(kind);
  await restoreBackup(location, () => sample('backup.jsonl').split('\n'), false);
  const { url, database } = await serving(location);

  expect(await clubAt(url, settling).winners()).toEqual(['Liv', 'Åge']);
  const gone = clubAt(url, deleted);
  expect((await gone.ask('')).outcome).toBe('404 no-club');
  await gone.ask('/deletion', { deleted: false });
  expect((await gone.read()).name).toBe('Fredag');
  expect(await database.read((db) => isInvited(db, invitation))).toBe(true);
});
