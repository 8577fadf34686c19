import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { localDay, yearOf } from '../../club/day.ts';
import { FILE_LIMITS, type FileProblem } from '../../club/files/common/findings.ts';
import { type Accepted, readClubFile } from '../../club/files/read.ts';
import {
  describeAssumption,
  describeProblem,
  FILE_TEXTS,
  placeOf,
} from '../../club/files/text/all.ts';
import { FILE_FORMATS, writeClubFile } from '../../club/files/write.ts';
import { clubPage } from '../../club/page/page.ts';
import { type MatchResult, withoutBots } from '../../club/result.ts';
import { type WinStats, winStats } from '../../club/stats/wins.ts';
import { type GameId, gameName } from '../../games/list.ts';
import type { Language } from '../../words/language.ts';
import { countOf } from '../../words/language.ts';
import {
  causeOf,
  EXIT_USAGE,
  Failure,
  print,
  printable,
  printJson,
  tell,
} from '../common/output.ts';
import { type AnswerFlags, adviceOn } from './club-flags.ts';

interface FileFlags extends AnswerFlags {
  readonly game?: GameId;
}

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

function describe(problem: FileProblem, sheets: readonly string[]): string {
  const detail = problem.detail && `(${problem.detail})`;
  const sentences = [describeProblem(problem, 'en'), detail, adviceOn(problem, sheets)];
  const cause = sentences.filter(Boolean).join(' ');
  const text = problem.place?.text.replace(/\s+/g, ' ');
  return problem.place ? `${placeOf(problem, 'en')}, “${text}”: ${cause}` : cause;
}

/** Tells what it assumed, or why it refuses. */
async function loadClubFile(file: string, flags: FileFlags): Promise<Accepted> {
  const { game, column: columns, sheet, year } = flags;
  const today = localDay(new Date());
  const reading = readClubFile(await bytesOf(file), { game, columns, sheet, year, today });
  if (!reading.ok) {
    const lines = reading.problems.map((problem) => describe(problem, reading.outline.sheets));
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
async function isSameFile(one: string, other: string): Promise<boolean> {
  try {
    return (await realpath(one)) === (await realpath(other));
  } catch {
    return false;
  }
}

/** Writes beside the file and then renames, so that it is either whole or as it was. */
async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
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

interface StatsOptions extends FileFlags {
  readonly withBots?: boolean;
  readonly json?: boolean;
}

interface ConvertOptions extends FileFlags {
  readonly lang: Language;
}

const HEADINGS = ['Player', 'Wins', 'Share', 'Longest streak', 'Last win'];

function whenOf(result: MatchResult | undefined): string {
  if (!result) return '-';
  return result.yearOnly ? String(yearOf(result.date)) : result.date;
}

function tableOf({ matches, players }: WinStats, results: readonly MatchResult[]): string {
  const lastWins = new Map<string, MatchResult>();
  for (const result of results) {
    for (const name of result.winners) lastWins.set(name, result);
  }
  const rows = [
    HEADINGS,
    ...players.map(({ name, wins, percent, longestStreak }) => [
      printable(name),
      String(wins),
      `${percent} %`,
      String(longestStreak),
      whenOf(lastWins.get(name)),
    ]),
  ];
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  const lines = rows.map((row) => row.map(align).join('  '));
  const count = countOf(matches, 'match', 'matches');
  return [`${count}, ${whenOf(results[0])} to ${whenOf(results.at(-1))}`, '', ...lines].join('\n');
}

function leaveOutBots(all: readonly MatchResult[]): MatchResult[] {
  const results = withoutBots(all);
  const advice = 'Count them with --with-bots.';
  if (results.length === 0) throw new Failure(`All the matches had bots in them. ${advice}`);
  if (results.length < all.length) {
    tell(`note: Matches with bots (${all.length - results.length}) are left out. ${advice}`);
  }
  return results;
}

export async function stats(file: string, options: StatsOptions): Promise<void> {
  const { game, withBots, json } = options;
  const { results: all } = await loadClubFile(file, options);
  const ofGame = all.filter((result) => !game || result.game === game);
  if (game && ofGame.length === 0) {
    throw new Failure(`The file has no results of ${gameName(game, 'en')}.`);
  }
  const results = withBots ? ofGame : leaveOutBots(ofGame);
  if (ofGame.length < all.length) {
    tell(`note: Results of the other game (${all.length - ofGame.length}) are left out.`);
  } else if (results.some((result) => result.game !== results[0]?.game)) {
    tell('note: The games are counted together. Choose one with --game.');
  }
  const figures = winStats(results);
  await (json ? printJson(figures) : print(tableOf(figures, results)));
}

export async function convert(file: string, out: string, options: ConvertOptions): Promise<void> {
  const format = FILE_FORMATS.find((ending) => out.toLowerCase().endsWith(`.${ending}`));
  if (!format && !/\.html?$/i.test(out)) {
    throw new Failure(`${out} must end in .csv, .xlsx, .json or .html.`, EXIT_USAGE);
  }
  if (await isSameFile(file, out)) {
    const loss = 'all in it but the results would be lost';
    throw new Failure(`${out} is the file being read, and ${loss}. Choose another name.`);
  }
  const club = await loadClubFile(file, options);
  const bytes = format
    ? writeClubFile(club, format, options.lang)
    : Buffer.from(clubPage(club, options.lang, localDay(new Date())));
  await replaceFile(out, bytes);
  if (bytes.length > FILE_LIMITS.bytes) tell(`note: ${FILE_TEXTS.en.oversized}`);
  const count = club.results.length;
  tell(`Wrote ${countOf(count, 'result')} to ${printable(out)}`);
}
