import { decodeBytes, isPlainText } from '../../input/files.ts';
import { playersOf, unifyNames } from '../names.ts';
import { byDate } from '../result.ts';
import type { Row, Sheet } from './common/draft.ts';
import {
  type Assumption,
  FILE_LIMITS,
  type FileProblem,
  FileRefusal,
  Findings,
  refuseFile,
  refusePiledAccents,
} from './common/findings.ts';
import { EPOCH_1900 } from './common/written-dates.ts';
import { isBgStats, rowsOfBgStats } from './grid/bg-stats.ts';
import { looksLikeHtml, rowsOfPage } from './grid/html.ts';
import { readOds } from './grid/ods.ts';
import { rowsOfText } from './grid/text.ts';
import { pageInArchive } from './grid/web-archive.ts';
import { type ClubFile, isBackup, looksLikeJson, parseJson, readJson } from './json.ts';
import { isClubPage, readClubPage } from './page.ts';
import type { ReadOptions } from './settle.ts';
import { type FileOutline, resultsOfSheets } from './sheets.ts';
import { readWorkbook } from './xlsx/read.ts';
import { unpack } from './xlsx/unpack.ts';

export interface Accepted extends ClubFile {
  readonly ok: true;
  readonly assumptions: readonly Assumption[];
  readonly outline: FileOutline;
}

interface Refused {
  readonly ok: false;
  readonly problems: readonly FileProblem[];
  readonly outline: FileOutline;
}

export type Reading = Accepted | Refused;

const HEAD_LENGTH = 100;
const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, or a newer workbook with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function beginsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, place) => bytes[place] === byte);
}

function sheetsOfZip(zip: Uint8Array): Sheet[] {
  const parts = unpack(zip);
  const content = parts.get('content.xml');
  return content ? readOds(content) : readWorkbook(parts);
}

/** The first step of reading: a grid of cells, unless the file is a club's own export or page. */
function open(source: Uint8Array | string, findings: Findings): Sheet[] | ClubFile {
  const oneSheet = (rows: readonly Row[]): Sheet[] => [{ name: '', rows, epoch: EPOCH_1900 }];
  const start = source.slice(0, HEAD_LENGTH);
  if (isBackup(typeof start === 'string' ? start : new TextDecoder().decode(start))) {
    refuseFile('backup');
  }
  if (source.length > FILE_LIMITS.bytes) refuseFile('too-large');
  if (typeof source !== 'string') {
    if (beginsWith(source, OLD_OFFICE)) refuseFile('old-excel');
    if (beginsWith(source, ZIP)) return sheetsOfZip(source);
  }
  const decoded = typeof source === 'string' ? source : decodeBytes(source);
  const text = pageInArchive(decoded) ?? decoded;
  if (looksLikeHtml(text)) {
    return isClubPage(text) ? readClubPage(text, findings) : oneSheet(rowsOfPage(text, findings));
  }
  if (typeof source !== 'string' && !isPlainText(text)) refuseFile('other-format');
  if (looksLikeJson(text)) {
    const value = parseJson(text);
    return isBgStats(value) ? oneSheet(rowsOfBgStats(value, findings)) : readJson(value, findings);
  }
  refusePiledAccents(text);
  return oneSheet(rowsOfText(text, findings));
}

function refuseAsEmpty({ assumptions }: Findings): never {
  const games = assumptions.find(({ code }) => code === 'other-games-skipped')?.examples;
  return games ? refuseFile('only-other-games', games.join(', ')) : refuseFile('no-results');
}

/** "Bo" and "Bo." are likely one player, but that is for the club to say. */
function pointOutSimilar(names: readonly string[], findings: Findings): void {
  const byLetters = new Map<string, string>();
  for (const name of names) {
    const letters = name.toLowerCase().replace(/[\p{P} ]/gu, '');
    const twin = byLetters.get(letters);
    if (twin) findings.assume('similar-names', `${twin} ≠ ${name}`);
    else byLetters.set(letters, name);
  }
}

/** "Bo 45" and "Bo m.fl." may be Bo and a remark. */
function pointOutLonger(names: readonly string[], findings: Findings): void {
  const byKey = new Map(names.map((name) => [name.toLowerCase(), name]));
  for (const [key, name] of byKey) {
    const starts = [...key.matchAll(/(?<=\p{L})\P{L}/gu)].map(({ index }) => key.slice(0, index));
    const start = starts.find((text) => byKey.has(text));
    if (start && /[^\p{P} ]/u.test(key.slice(start.length))) {
      findings.assume('longer-names', `${byKey.get(start)} ≠ ${name}`);
    }
  }
}

/**
 * Reads a file's bytes or a pasted text. It gives every result, oldest first and with one
 * spelling for each player, or else none and the reasons.
 */
export function readClubFile(source: Uint8Array | string, options: ReadOptions): Reading {
  const findings = new Findings();
  const outline: FileOutline = { sheets: [], tables: [] };
  try {
    const opened = open(source, findings);
    const file = Array.isArray(opened)
      ? { name: null, aliases: [], results: resultsOfSheets(opened, options, outline, findings) }
      : opened;
    findings.refuseIfFaulty();
    if (file.results.length === 0) refuseAsEmpty(findings);
    const results = unifyNames(byDate(file.results));
    const players = playersOf(results);
    pointOutSimilar(players, findings);
    pointOutLonger(players, findings);
    return { ok: true, ...file, results, assumptions: findings.assumptions, outline };
  } catch (error) {
    if (error instanceof FileRefusal) return { ok: false, problems: error.problems, outline };
    throw error;
  }
}
