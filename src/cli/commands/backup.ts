import { once } from 'node:events';
import { open, realpath, stat } from 'node:fs/promises';
import { SIGNATURE } from '../../server/backup/format.ts';
import { dump, saveBackup } from '../../server/backup/save.ts';
import { assertExists, connect, using } from '../../server/db/connect.ts';
import type { Queries } from '../../server/db/engine.ts';
import type { Place } from '../../server/db/place.ts';
import { causeOf, Failure } from '../failure.ts';
import { printable, tell } from '../output.ts';

async function isReplaceable(path: string): Promise<boolean> {
  if (!(await stat(path)).isFile()) return false;
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ length: SIGNATURE.length });
    return SIGNATURE.startsWith(buffer.toString('utf8', 0, bytesRead));
  } finally {
    await file.close();
  }
}

/** Only an earlier backup or an empty file is replaced: never, by a slip, the database itself. */
async function targetOf(file: string): Promise<string> {
  const existing = await realpath(file).catch(() => null);
  if (existing === null) return file;
  const replaceable = await isReplaceable(existing).catch((error: unknown) => {
    throw new Failure(`Cannot write the backup ${file}: ${causeOf(error)}`);
  });
  if (replaceable) return existing;
  throw new Failure(`${file} exists and is not a backup; choose another name`);
}

async function printBackup(db: Queries): Promise<void> {
  for await (const text of dump(db)) {
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
}

export async function backup(file: string, place: Place): Promise<void> {
  const target = file === '-' ? null : await targetOf(file);
  await assertExists(place);
  await using(await connect(place, 'ro'), async ({ read, label }) => {
    if (target === null) return read(printBackup);
    await read((db) => saveBackup(db, target));
    tell(printable(`Saved ${label} as ${file}`));
  });
}
