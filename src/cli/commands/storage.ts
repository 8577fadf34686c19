import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, open, realpath, rm, stat } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SIGNATURE } from '../../server/backup/format.ts';
import { restoreBackup } from '../../server/backup/restore.ts';
import { dump, saveBackup } from '../../server/backup/save.ts';
import { assertExists, connect, type DatabaseLocation, using } from '../../server/db/connect.ts';
import type { Queries } from '../../server/db/engine.ts';
import { readLines } from '../common/lines.ts';
import { causeOf, Failure, printable, tell } from '../common/output.ts';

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

export async function backup(file: string, location: DatabaseLocation): Promise<void> {
  const target = file === '-' ? null : await targetOf(file);
  await assertExists(location);
  // Only an exit of its own lets a backup remove its unfinished file.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  await using(await connect(location, 'ro'), async ({ read, label }) => {
    if (target === null) return read(printBackup);
    await read((db) => saveBackup(db, target));
    tell(printable(`Saved ${label} as ${file}`));
  });
}

export interface RestoreOptions extends DatabaseLocation {
  readonly overwrite?: boolean;
}

/** In characters, and several times the longest row that the limits allow. */
const LONGEST_ROW = 8_000_000;

async function* linesOf(path: string): AsyncGenerator<string> {
  try {
    for await (const { number, text } of readLines(createReadStream(path), LONGEST_ROW)) {
      if (text === null) throw new Error(`line ${number} is too long to be part of a backup`);
      yield text;
    }
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}`);
  }
}

/** Windows moves no file that a program has open. */
function explainUnmoved(error: NodeJS.ErrnoException): never {
  if (error.syscall !== 'rename') throw error;
  const fault = `${error.path} is damaged, and cannot be moved aside: ${causeOf(error)}`;
  throw new Failure(`${fault}. Stop any Stikk or other program that uses it, and try again`);
}

async function restoreFile(path: string, options: RestoreOptions): Promise<void> {
  const overwrite = options.overwrite ?? false;
  const restoring = restoreBackup(options, () => linesOf(path), overwrite);
  const { label, replaced } = await restoring.catch(explainUnmoved);
  if (replaced) tell(printable(`What was there before is saved as ${replaced}`));
  tell(printable(`Restored the backup to ${label}`));
}

/** A backup is read twice, so one that comes through a pipe is first put in a file. */
export async function restore(file: string, options: RestoreOptions): Promise<void> {
  const isPipe = file === '-' || (await stat(file).catch(() => null))?.isFIFO();
  if (!isPipe) return restoreFile(file, options);

  const folder = await mkdtemp(join(tmpdir(), 'stikk-'));
  const copy = join(folder, 'backup.jsonl');
  try {
    const source = file === '-' ? process.stdin : createReadStream(file);
    await pipeline(source, createWriteStream(copy)).catch((error: unknown) => {
      throw new Failure(`Cannot copy the backup to ${folder}: ${causeOf(error)}`);
    });
    await restoreFile(copy, options);
  } finally {
    await rm(folder, { recursive: true });
  }
}
