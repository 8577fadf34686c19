import { once } from 'node:events';
import { getSystemErrorMap } from 'node:util';

export const EXIT_REFUSED = 1;
export const EXIT_USAGE = 2;

/** A fault that is not the program's own: it is reported in one line, with no stack trace. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT_REFUSED) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** The system's own words for an error, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  if (codeOf(error) === 'EISDIR') return 'it is a folder';
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Control characters, line separators and the marks that turn the direction of writing. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Escapes what a terminal would obey instead of show. The result of JSON is still JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => {
    return `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Writes a result, and waits while whoever reads it is behind. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function printJson(value: unknown): Promise<void> {
  return print(printable(JSON.stringify(value)));
}

/** Writes a message, which is no part of the result. */
export function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}
