// A file of deal records: one a line, or as one JSON document that an editor has laid out.

import { type Card, parseCard } from '../cards/card.ts';
import { RECORD_VERSION } from '../engine/record.ts';
import type { Refusal } from '../engine/refusal.ts';
import { GAMES, type GameId, parseGameId } from '../games/list.ts';
import { formatNamedIn } from '../input/document.ts';
import { type InputFile, jsonIn, textOf } from '../input/files.ts';
import { type Story, storyOf } from './story.ts';

export const LARGEST_FILE_MB = 5;
export const MOST_RECORDS = 2000;

type RecordFileProblem =
  'unreadable' | 'too-large' | 'too-many' | 'empty' | 'not-records' | 'history';

export interface NumberedRecord {
  /** Counted from 1: the line, or the place in a JSON list. */
  readonly number: number;
  /** Undefined for a line that is not JSON. */
  readonly record: unknown;
}

export type RecordFile =
  { readonly records: readonly NumberedRecord[] } | { readonly problem: RecordFileProblem };

/** The files that are loaded under "Move everything". */
const WHOLE_COPIES = ['stikk-history', 'stikk-move'];
/** The start of a deal that is laid out over many lines. */
const OPEN_BRACKET = /^[[{]$/;

function fromLines(text: string): RecordFile {
  const lines: { number: number; text: string }[] = [];
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    // Trimming also takes the byte-order marks that joined files leave behind.
    if (line.trim() !== '') lines.push({ number: index + 1, text: line.trim() });
    if (lines.length > MOST_RECORDS) break;
  }
  if (OPEN_BRACKET.test(lines[0]?.text ?? '')) {
    return { records: [{ number: 1, record: undefined }] };
  }
  if (!lines.some((line) => line.text.startsWith('{'))) return { problem: 'not-records' };
  if (lines.length > MOST_RECORDS) return { problem: 'too-many' };
  return { records: lines.map((line) => ({ number: line.number, record: jsonIn(line.text) })) };
}

function fromText(text: string): RecordFile {
  if (text.trim() === '') return { problem: 'empty' };
  const whole = jsonIn(text.trim());
  if (typeof whole !== 'object' || whole === null) return fromLines(text);
  const all: unknown[] = Array.isArray(whole) ? whole : [whole];
  if (all.length === 0) return { problem: 'empty' };
  if (all.length > MOST_RECORDS) return { problem: 'too-many' };
  return { records: all.map((record, index) => ({ number: index + 1, record })) };
}

async function recordsIn(file: InputFile): Promise<RecordFile> {
  if (WHOLE_COPIES.includes((await formatNamedIn(file)) ?? '')) return { problem: 'history' };
  if (file.size > LARGEST_FILE_MB * 1_000_000) return { problem: 'too-large' };
  const text = await textOf(file);
  return text === null ? { problem: 'not-records' } : fromText(text);
}

/** Finds the records. They are checked one by one, as they are shown. */
export function readRecordFile(file: InputFile): Promise<RecordFile> {
  return recordsIn(file).catch(() => ({ problem: 'unreadable' }));
}

/** Why a record is refused, in terms that can be put in the reader's language. */
export type RecordFault =
  | { readonly kind: 'not-json' | 'not-a-deal' | 'newer' | 'swap' }
  /** That part of the record is missing or malformed. */
  | { readonly kind: 'bad-rules' | 'bad-opening' | 'bad-plays' }
  | { readonly kind: 'card-twice'; readonly card: Card }
  | { readonly kind: 'play-count'; readonly wanted: number; readonly found: number }
  /** `play` is counted from 1. */
  | { readonly kind: 'out-of-turn' | 'not-held' | 'illegal'; readonly play: number };

/** A malformed record is refused in an English sentence, which names what is at fault. */
function malformation(game: GameId, message: string): RecordFault {
  const card = parseCard(/^(\w+) appears twice/.exec(message)?.[1] ?? '');
  if (card) return { kind: 'card-twice', card };
  const counts = /has (\d+) plays, not (\d+)/.exec(message);
  if (counts) return { kind: 'play-count', wanted: Number(counts[1]), found: Number(counts[2]) };
  const field = /"(\w+)/.exec(message)?.[1] ?? 'rules';
  if (field === 'version') return { kind: 'not-a-deal' };
  if (field === 'rules' || field in GAMES[game].options) return { kind: 'bad-rules' };
  return { kind: field === 'plays' ? 'bad-plays' : 'bad-opening' };
}

export function recordFault(record: unknown, { code, message, play }: Refusal): RecordFault {
  const { version, game }: Record<string, unknown> = Object(record);
  if (typeof version === 'number' && version > RECORD_VERSION) return { kind: 'newer' };
  const id = typeof game === 'string' ? parseGameId(game) : null;
  if (!id) return { kind: 'not-a-deal' };
  if (code === 'bad-record') return malformation(id, message);
  if (play === undefined) return { kind: 'swap' };
  if (code === 'not-your-turn') return { kind: 'out-of-turn', play: play + 1 };
  return { kind: code === 'card-not-held' ? 'not-held' : 'illegal', play: play + 1 };
}

export function checkRecord(record: unknown): { story: Story } | { fault: RecordFault } {
  if (record === undefined) return { fault: { kind: 'not-json' } };
  const story = storyOf(record);
  return story.ok ? { story: story.value } : { fault: recordFault(record, story.error) };
}
