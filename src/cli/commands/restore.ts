import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { restoreBackup } from '../../server/backup/restore.ts';
import type { Place } from '../../server/db/place.ts';
import { causeOf, Failure } from '../failure.ts';
import { readLines } from '../lines.ts';
import { printable, tell } from '../output.ts';

export interface RestoreOptions extends Place {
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

async function restoreFile(path: string, options: RestoreOptions): Promise<void> {
  const overwrite = options.overwrite ?? false;
  const { label, replaced } = await restoreBackup(options, () => linesOf(path), overwrite);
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
