import { accept, type RefusalCode, type Result, refuse } from '../engine/refusal.ts';
import { LONGEST_LINE, readLines } from './lines.ts';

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

/** The lines that are not empty. One that is not JSON is refused with `code`. */
export async function* readJsonLines(
  source: AsyncIterable<Uint8Array>,
  code: RefusalCode,
): AsyncGenerator<JsonLine> {
  for await (const line of readLines(source)) {
    // Trimming also takes the byte-order marks that joined files leave behind.
    const text = line.text?.trim() ?? null;
    if (text !== '') yield { number: line.number, json: parseLine(text, code) };
  }
}
