import { type Command, InvalidArgumentError } from 'commander';

function folderArgument(text: string): string {
  // An unset variable must not put the data in whatever folder the command runs in.
  if (text.trim() === '') throw new InvalidArgumentError('It must name a folder.');
  return text;
}

/** The URL is not checked here, as Commander would print it, password and all. */
export function withPlace(command: Command): Command {
  return command
    .option('--data <folder>', "for SQLite and backups (default: the user's own)", folderArgument)
    .option('--database <url>', 'use PostgreSQL: postgres://USER@HOST/NAME');
}
