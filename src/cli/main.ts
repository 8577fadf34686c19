#!/usr/bin/env node
import { CommanderError } from 'commander';
import { StorageError } from '../server/db/engine.ts';
import {
  causeOf,
  codeOf,
  EXIT_REFUSED,
  EXIT_USAGE,
  Failure,
  printable,
  tell,
} from './common/output.ts';
import { buildProgram } from './program.ts';

function exitCodeAfter(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  if (!(error instanceof Failure || error instanceof StorageError)) throw error;
  tell(`error: ${printable(error.message)}`);
  return error instanceof Failure ? error.exitCode : EXIT_REFUSED;
}

process.stdout.on('error', (error) => {
  // A reader such as `head` has seen enough, which is no fault.
  if (codeOf(error) === 'EPIPE') process.exit();
  tell(`error: Cannot write the output: ${causeOf(error)}`);
  process.exit(EXIT_REFUSED);
});
// With no one to read the messages, the results are still worth having.
process.stderr.on('error', () => {});

try {
  await buildProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeAfter(error);
}
