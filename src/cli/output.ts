import { once } from 'node:events';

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
