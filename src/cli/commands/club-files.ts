import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { localDay } from '../../club/day.ts';
import type { Problem } from '../../club/files/findings.ts';
import { FILE_LIMITS } from '../../club/files/limits.ts';
import { type Accepted, readClubFile } from '../../club/files/read.ts';
import {
  describeAssumption,
  describeProblem,
  FILE_TEXTS,
  placeOf,
} from '../../club/files/text/all.ts';
import type { GameId } from '../../games/list.ts';
import { causeOf, Failure } from '../failure.ts';
import { printable, tell } from '../output.ts';

/** Stops just past the limit, so that an endless input is refused too. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > FILE_LIMITS.bytes) break;
    }
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${causeOf(error)}`);
  }
  return Buffer.concat(chunks);
}

function describe(problem: Problem): string {
  const cause = describeProblem(problem, 'en');
  const text = problem.place?.text.replace(/\s+/g, ' ');
  return problem.place ? `${placeOf(problem, 'en')}, “${text}”: ${cause}` : cause;
}

/** Tells what it assumed, or why it refuses. */
export async function loadClubFile(file: string, game: GameId | undefined): Promise<Accepted> {
  const reading = readClubFile(await bytesOf(file), { game, today: localDay(new Date()) });
  if (!reading.ok) {
    const lines = reading.problems.map(describe);
    if (lines.length >= FILE_LIMITS.problems) lines.push(FILE_TEXTS.en.moreProblems);
    for (const line of lines.slice(0, -1)) tell(`error: ${printable(line)}`);
    throw new Failure(lines.at(-1) ?? '');
  }
  for (const assumption of reading.assumptions) {
    if (assumption.code === 'game' && assumption.game === game) continue;
    tell(`note: ${printable(describeAssumption(assumption, 'en').replace(/\s+/g, ' '))}`);
  }
  return reading;
}

/** Also under another spelling, or through a link. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
  try {
    return (await realpath(one)) === (await realpath(other));
  } catch {
    return false;
  }
}

/** Writes beside the file and then renames, so that it is either whole or as it was. */
export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const old = await stat(target).catch(() => null);
  if (old && !old.isFile()) throw new Failure(`Cannot write ${file}: it is not an ordinary file`);
  const draft = join(dirname(target), `.stikk-${randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes, { flag: 'wx', mode: old?.mode, flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new Failure(`Cannot write ${file}: ${causeOf(error)}`);
  }
}
