import { accept, type RefusalCode, type Result, refuse } from '../../engine/refusal.ts';

/** In characters. A deal record needs about 2,000. */
export const LONGEST_LINE = 1_000_000;

export interface InputLine {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  /** Null for a line past the limit, which is skipped without being kept. */
  readonly text: string | null;
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** UTF-8, or UTF-16 where a byte-order mark says so, as in a file from Windows PowerShell. */
async function* decode(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | null = null;
  let waiting: Uint8Array = new Uint8Array();
  for await (const chunk of source) {
    const bytes = waiting.length > 0 ? Buffer.concat([waiting, chunk]) : chunk;
    const mayBeHalfMark = !decoder && bytes.length < 2 && (bytes[0] ?? 0xff) >= 0xfe;
    waiting = mayBeHalfMark ? bytes : new Uint8Array();
    if (mayBeHalfMark) continue;
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: true });
  }
  yield (decoder ?? new TextDecoder()).decode(waiting);
}

/** Every line, ended by LF, CRLF or CR. It reads no faster than the lines are asked for. */
export async function* readLines(
  source: AsyncIterable<Uint8Array>,
  longest: number = LONGEST_LINE,
): AsyncGenerator<InputLine> {
  let number = 1;
  let text: string | null = '';
  let afterReturn = false;
  for await (const chunk of decode(source)) {
    if (chunk === '') continue;
    const fresh = afterReturn ? chunk.replace(/^\n/, '') : chunk;
    afterReturn = chunk.endsWith('\r');
    for (const [index, piece] of fresh.split(/\r\n|\r|\n/).entries()) {
      if (index > 0) {
        if (text !== null) yield { number, text };
        number++;
        text = '';
      }
      if (text === null) continue;
      text = text.length + piece.length > longest ? null : text + piece;
      if (text === null) yield { number, text };
    }
  }
  if (text) yield { number, text };
}

export interface JsonLine {
  readonly number: number;
  readonly json: Result<unknown>;
}

function whyNotJson(text: string, error: unknown): string {
  if (text.includes('\0')) return 'It is not UTF-8 text, nor UTF-16 with a byte-order mark';
  if (/^[[{]$|,$/.test(text)) return 'It is not JSON by itself: write one whole object a line';
  return `It is not JSON: ${(error as Error).message}`;
}

function parseLine(text: string | null, code: RefusalCode): Result<unknown> {
  if (text === null) return refuse(code, `It is longer than ${LONGEST_LINE} characters`);
  try {
    const value: unknown = JSON.parse(text);
    if (Array.isArray(value)) return refuse(code, 'It is a list: write one object a line');
    return accept(value);
  } catch (error) {
    return refuse(code, whyNotJson(text, error));
  }
}

/** The lines that are not empty. One that is not JSON is refused, unless `readOther` knows it. */
export async function* readJsonLines(
  source: AsyncIterable<Uint8Array>,
  code: RefusalCode,
  readOther?: (text: string) => Result<unknown> | null,
): AsyncGenerator<JsonLine> {
  for await (const line of readLines(source)) {
    // Trimming also takes the byte-order marks that joined files leave behind.
    const text = line.text?.trim() ?? null;
    if (text === '') continue;
    const json = parseLine(text, code);
    const isObject = json.ok && typeof json.value === 'object';
    yield { number: line.number, json: (!isObject && text && readOther?.(text)) || json };
  }
}
