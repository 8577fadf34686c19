// A backup is JSON Lines: a header, a line for each row, and last a checksum of all before it.

import { createHash } from 'node:crypto';
import * as z from 'zod';
import { jsonIn } from '../../input/files.ts';
import { StorageError } from '../db/engine.ts';
import { MIGRATIONS } from '../db/migrations.ts';

const FORMAT = 'stikk-backup';
/** How every backup begins. */
export const SIGNATURE = `{"format":"${FORMAT}"`;
const CLUB_EXPORT = /"format"\s*:\s*"stikk-club"/;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const endSchema = z.object({ sha256: z.string() });
const rowSchema = z.object({
  table: z.string(),
  row: z.record(z.string().regex(/^[a-z_]+$/), z.union([z.string(), z.number(), z.null()])),
});

export type BackupRow = z.infer<typeof rowSchema>;

export interface Backup {
  /** Of the tables, as the migrations count. */
  readonly version: number;
  readonly rows: AsyncIterable<BackupRow>;
}

export async function* backupText({ version, rows }: Backup, made: Date): AsyncGenerator<string> {
  const hash = createHash('sha256');
  let text = `${JSON.stringify({ format: FORMAT, version, made })}\n`;
  for await (const row of rows) {
    text += `${JSON.stringify(row)}\n`;
    if (text.length < 2 ** 16) continue;
    hash.update(text);
    yield text;
    text = '';
  }
  yield `${text}${JSON.stringify({ sha256: hash.update(text).digest('hex') })}\n`;
}

function refusal(message: string): StorageError {
  return new StorageError('refused', message);
}

/** `lines` are trimmed, and none is empty. */
async function* checkedRows(
  header: string,
  lines: AsyncGenerator<string>,
): AsyncGenerator<BackupRow> {
  const hash = createHash('sha256').update(`${header}\n`);
  let number = 1;
  for await (const line of lines) {
    number++;
    const value = jsonIn(line);
    const row = rowSchema.safeParse(value).data;
    if (row) {
      hash.update(`${line}\n`);
      yield row;
      continue;
    }
    const end = endSchema.safeParse(value).data;
    if (!end) throw refusal(`The backup is cut off or damaged at line ${number}`);
    if (end.sha256 !== hash.digest('hex')) {
      throw refusal('The backup is damaged or has been edited: its checksum does not match');
    }
    if (!(await lines.next()).done) throw refusal('The backup has more text after its end');
    return;
  }
  throw refusal(`The backup is cut off after line ${number}`);
}

async function* filled(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) {
    if (line.trim() !== '') yield line.trim();
  }
}

/** Its rows are to be trusted only once the last has been read without an error. */
export async function parseBackup(source: AsyncIterable<string>): Promise<Backup> {
  const lines = filled(source);
  const first: string = (await lines.next()).value ?? '';
  const version = headerSchema.safeParse(jsonIn(first)).data?.version;
  if (version !== undefined && version <= MIGRATIONS.length) {
    return { version, rows: checkedRows(first, lines) };
  }
  // An editor may have put the export's first field on a line of its own.
  const opening = first === '{' ? ((await lines.next()).value ?? '') : first;
  await lines.return(undefined);
  if (CLUB_EXPORT.test(opening)) {
    throw refusal(
      "The file is one club's export, not a backup; import it under the club's Files tab",
    );
  }
  if (version === undefined) throw refusal('The file is not one that "stikk backup" wrote');
  throw refusal(`The backup is from a newer Stikk (version ${version}); upgrade Stikk to use it`);
}
