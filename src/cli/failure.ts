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
