import { type Command, InvalidArgumentError, Option } from 'commander';

function folderArgument(text: string): string {
  // An unset variable must not put the data in whatever folder the command runs in.
  if (text.trim() === '') throw new InvalidArgumentError('It must name a folder.');
  return text;
}

/** Commander repeats what it does not understand, such as the value of a misspelt `--database=`. */
export function withoutDatabaseUrl(complaint: string): string {
  return complaint.replace(/(postgres(?:ql)?:\/\/).*'/, "$1…'");
}

/** The URL is not checked here, as Commander would print it, password and all. */
export function withPlace(command: Command): Command {
  const data = new Option('--data <folder>', "for SQLite and backups (default: the user's own)");
  const database = new Option('--database <url>', 'use PostgreSQL: postgres://USER@HOST/NAME');
  return command
    .addOption(data.argParser(folderArgument).env('STIKK_DATA'))
    .addOption(database.env('STIKK_DATABASE'));
}

export function addBackup(program: Command): void {
  withPlace(program.command('backup'))
    .description('save every club and table to one file, also while serving')
    .argument('<file>', '- for standard output')
    .action(async (file, options) => (await import('./commands/backup.ts')).backup(file, options));
}

export function addRestore(program: Command): void {
  withPlace(program.command('restore'))
    .description('fill a database from a backup')
    .argument('<file>', '- for standard input')
    .option('--overwrite', 'replace what the database holds, after saving it')
    .action(async (file, options) => {
      await (await import('./commands/restore.ts')).restore(file, options);
    });
}

export function addClubs(program: Command): void {
  const clubs = program.command('clubs').description("list a server's clubs, or issue a new link");
  withPlace(clubs.command('list'))
    .description('print the id, first day, count of results and name of each club')
    .option('--json', 'print the list as JSON')
    .action(async (options) => (await import('./commands/clubs.ts')).list(options));
  withPlace(clubs.command('link'))
    .description("replace a club's editing link, and print the new one")
    .argument('<club>', 'its id, its name or a link to it')
    .option('--view', 'replace the viewing link too')
    .action(async (club, options) => (await import('./commands/clubs.ts')).link(club, options));
}
