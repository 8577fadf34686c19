// A file of deal records: one a line, or as one JSON document that an editor has laid out.
import { jsonIn, textOf } from '../../share/file-text.ts';

export const LARGEST_FILE_MB = 5;
export const MOST_RECORDS = 2000;

type FileProblem = 'unreadable' | 'too-large' | 'too-many' | 'empty' | 'not-records' | 'history';

export interface Entry {
  /** Counted from 1: the line, or the place in a JSON list. */
  readonly number: number;
  /** Undefined for a line that is not JSON. */
  readonly record: unknown;
}

export type RecordFile = { readonly entries: readonly Entry[] } | { readonly problem: FileProblem };

const HISTORY_HEAD = /^\s*\{\s*"format"\s*:\s*"stikk-history"/;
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
    return { entries: [{ number: 1, record: undefined }] };
  }
  if (!lines.some((line) => line.text.startsWith('{'))) return { problem: 'not-records' };
  if (lines.length > MOST_RECORDS) return { problem: 'too-many' };
  return { entries: lines.map((line) => ({ number: line.number, record: jsonIn(line.text) })) };
}

function fromText(text: string): RecordFile {
  if (text.trim() === '') return { problem: 'empty' };
  if (HISTORY_HEAD.test(text)) return { problem: 'history' };
  const whole = jsonIn(text.trim());
  if (typeof whole !== 'object' || whole === null) return fromLines(text);
  const records: unknown[] = Array.isArray(whole) ? whole : [whole];
  if (records.length === 0) return { problem: 'empty' };
  if (records.length > MOST_RECORDS) return { problem: 'too-many' };
  return { entries: records.map((record, index) => ({ number: index + 1, record })) };
}

/** Finds the records. They are checked one by one, as they are shown. */
export async function readRecordFile(file: Blob): Promise<RecordFile> {
  if (file.size > LARGEST_FILE_MB * 1_000_000) return { problem: 'too-large' };
  return textOf(file).then(
    (text) => (text === null ? { problem: 'not-records' } : fromText(text)),
    () => ({ problem: 'unreadable' }),
  );
}
