import { createReadStream } from 'node:fs';
import type { Refusal } from '../../engine/refusal.ts';
import { type Verdict, verdictOn } from '../../games/records.ts';
import { causeOf, EXIT_REFUSED, Failure } from '../failure.ts';
import { readJsonLines } from '../json-lines.ts';
import { print, printable, printJson, tell } from '../output.ts';

export interface ReplayOptions {
  readonly json?: boolean;
}

async function* readFile(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${causeOf(error)}`);
  }
}

function describeRefusal({ code, play, message }: Refusal): string {
  return `refused, ${code}${play === undefined ? '' : ` at play ${play}`}: ${message}`;
}

function describe(line: number, verdict: Verdict): string {
  const name = verdict.id === undefined ? '' : ` (${verdict.id})`;
  const finding = verdict.ok
    ? `${verdict.game}, points ${verdict.points.join(' ')}`
    : describeRefusal(verdict.error);
  return printable(`Line ${line}${name}: ${finding}`);
}

function withLine(line: number, verdict: Verdict): object {
  if (verdict.ok) return verdict;
  const { error } = verdict;
  return { ...verdict, line, error: { ...error, message: `Line ${line}: ${error.message}` } };
}

export async function replay(file: string, { json }: ReplayOptions): Promise<void> {
  let accepted = 0;
  let refused = 0;
  for await (const line of readJsonLines(readFile(file), 'bad-record')) {
    const verdict = line.json.ok ? verdictOn(line.json.value) : line.json;
    if (verdict.ok) accepted++;
    else refused++;
    if (refused > 0) process.exitCode = EXIT_REFUSED;
    await (json
      ? printJson(withLine(line.number, verdict))
      : print(describe(line.number, verdict)));
  }
  if (accepted + refused === 0) tell('There are no records in the input.');
  else if (!json) tell(`${accepted} accepted, ${refused} refused`);
}
