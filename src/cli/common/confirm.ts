import { createInterface } from 'node:readline';
import { Failure, printable } from './output.ts';

/** Throws unless the flag or the answer says yes. */
export async function confirm(question: string, isAnswered: boolean | undefined): Promise<void> {
  if (isAnswered) return;
  process.stderr.write(`${printable(question)} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stderr.write('\n');
  if (!/^(y|yes|j|ja)$/i.test(answer.trim()))
    throw new Failure('Nothing was deleted. Answer y, or add --yes');
}
