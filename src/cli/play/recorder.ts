import { openSync, writeFileSync } from 'node:fs';
import { recordOf } from '../../games/formats.ts';
import type { TableState } from '../../table/state.ts';
import { causeOf, Failure } from '../common/output.ts';

function attempt<Value>(file: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${causeOf(error)}`);
  }
}

function openWriter(file: string): (text: string) => void {
  if (file === '-') return (text) => process.stdout.write(text);
  // What the file holds is kept until there is a deal to replace it with.
  attempt(file, () => openSync(file, 'a'));
  let descriptor: number | null = null;
  return (text) =>
    attempt(file, () => {
      descriptor ??= openSync(file, 'w');
      writeFileSync(descriptor, text);
    });
}

/** Opens the file now. The function returned writes each deal the moment that it is finished. */
export function openRecorder(file: string): (state: TableState) => void {
  const write = openWriter(file);
  let written = 0;
  return ({ terms, match, assisted }) => {
    for (const deal of match.deals.slice(written, match.outcomes.length)) {
      written++;
      const record = { id: `deal-${written}`, ...recordOf(terms.game, deal) };
      write(`${JSON.stringify(assisted ? { ...record, assisted } : record)}\n`);
    }
  };
}
