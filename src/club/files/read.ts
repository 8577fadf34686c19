import { decodeText } from '../../input/files.ts';
import { playersOf, unifyNames } from '../names.ts';
import { byDate } from '../result.ts';
import type { Sheet } from './common/draft.ts';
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
import { type ClubFile, isBackup, looksLikeJson, readJson } from './json.ts';
import { rowsOfText } from './rows.ts';
import { type ReadOptions, resultsOfSheets } from './settle.ts';
import { readWorkbook } from './xlsx/read.ts';

export interface Accepted extends ClubFile {
  readonly ok: true;
  readonly assumptions: readonly Assumption[];
}

export type Reading = Accepted | { readonly ok: false; readonly problems: readonly FileProblem[] };

const HEAD_LENGTH = 100;
const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, or a newer workbook with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function beginsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, place) => bytes[place] === byte);
}

function readAny(source: Uint8Array | string, options: ReadOptions, findings: Findings): ClubFile {
  const fromSheets = (sheets: readonly Sheet[]): ClubFile => ({
    name: null,
    aliases: [],
    results: resultsOfSheets(sheets, options, findings),
  });
  const start = source.slice(0, HEAD_LENGTH);
  if (isBackup(typeof start === 'string' ? start : new TextDecoder().decode(start))) {
    refuseFile('backup');
  }
  if (source.length > FILE_LIMITS.bytes) refuseFile('too-large');
  if (typeof source !== 'string') {
    if (beginsWith(source, OLD_OFFICE)) refuseFile('old-excel');
    if (beginsWith(source, ZIP)) return fromSheets(readWorkbook(source));
  }
  const text =
    typeof source === 'string' ? source : (decodeText(source) ?? refuseFile('other-format'));
  if (looksLikeJson(text)) return readJson(text, findings);
  refusePiledAccents(text);
  return fromSheets([{ name: '', rows: rowsOfText(text, findings), epoch: EPOCH_1900 }]);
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
  try {
    const file = readAny(source, options, findings);
    findings.refuseIfFaulty();
    if (file.results.length === 0) refuseFile('no-results');
    const results = unifyNames(byDate(file.results));
    const players = playersOf(results);
    pointOutSimilar(players, findings);
    pointOutLonger(players, findings);
    return { ok: true, ...file, results, assumptions: findings.assumptions };
  } catch (error) {
    if (error instanceof FileRefusal) return { ok: false, problems: error.problems };
    throw error;
  }
}
