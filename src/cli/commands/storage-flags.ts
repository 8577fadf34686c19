// The flags and the help of the commands that use storage. Nothing here loads a database.

import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_GAME, GAME_IDS } from '../../games/list.ts';
import { DEFAULT_STORAGE_MB } from '../../server/common/limits.ts';
import { LANGUAGES } from '../../words/language.ts';
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  gameArgument,
  hostArgument,
  languageArgument,
  wholeNumber,
} from '../common/arguments.ts';
import { addAnswerFlags } from './club-flags.ts';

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
function withLocation(command: Command): Command {
  const data = new Option('--data <folder>', "for SQLite and backups (default: the user's own)");
  const database = new Option('--database <url>', 'use PostgreSQL: postgres://USER@HOST/NAME');
  return command
    .addOption(data.argParser(folderArgument).env('STIKK_DATA'))
    .addOption(database.env('STIKK_DATABASE'));
}

export function addBackup(program: Command): void {
  withLocation(program.command('backup'))
    .description('save every club and table to one file, also while serving')
    .argument('<file>', '- for standard output')
    .action(async (file, options) => (await import('./storage.ts')).backup(file, options));
}

export function addRestore(program: Command): void {
  withLocation(program.command('restore'))
    .description('fill a database from a backup')
    .argument('<file>', '- for standard input')
    .option('--overwrite', 'replace what the database holds, after saving it')
    .action(async (file, options) => {
      await (await import('./storage.ts')).restore(file, options);
    });
}

export function addCheck(program: Command): void {
  withLocation(program.command('check'))
    .description('read all that is stored, and tell of damage, sizes and the last backup')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', '\nThe exit code is 1 if anything is damaged.')
    .action(async (options) => (await import('./check.ts')).check(options));
}

export function addInvite(program: Command): void {
  withLocation(program.command('invite'))
    .description('print a link that may make clubs and tables on a closed server')
    .option('--revoke', 'end all such links instead')
    .action(async (options) => (await import('./clubs.ts')).invite(options));
}

const NO_QUESTION = 'do not ask first';

export function addClubs(program: Command): void {
  const clubs = program.command('clubs').description("look after a server's clubs");
  withLocation(clubs.command('list'))
    .description('print the id, first day, count of results and name of each club')
    .option('--json', 'print the list as JSON')
    .action(async (options) => (await import('./clubs.ts')).list(options));
  withLocation(clubs.command('link'))
    .description("replace a club's editing link, and print the new one")
    .argument('<club>', 'its id, its name or a link to it')
    .option('--view', 'replace the viewing link too')
    .action(async (club, options) => (await import('./clubs.ts')).link(club, options));
  withLocation(clubs.command('delete'))
    .description('delete a club for good, also while serving')
    .argument('<club>', 'its id, its name or a link to it')
    .option('--yes', NO_QUESTION)
    .action(async (club, options) => (await import('./clubs.ts')).remove(club, options));
}

export function addTables(program: Command): void {
  const tables = program.command('tables').description("look after a server's online tables");
  withLocation(tables.command('list'))
    .description('print the id, last day, game, state, people and club of each table')
    .option('--json', 'print the list as JSON')
    .action(async (options) => (await import('./tables.ts')).list(options));
  withLocation(tables.command('delete'))
    .description('delete a table for good, also while serving')
    .argument('<table>', 'its id, or a link to it')
    .option('--yes', NO_QUESTION)
    .action(async (table, options) => (await import('./tables.ts')).remove(table, options));
  withLocation(tables.command('prune'))
    .description('delete the tables where nothing has happened for a long time')
    .requiredOption('--older-than <days>', 'since the last thing happened', wholeNumber(0, 100_000))
    .option('--yes', NO_QUESTION)
    .action(async (options) => (await import('./tables.ts')).prune(options));
  withLocation(tables.command('host'))
    .description("replace the link of a table's host, and print the new one")
    .argument('<table>', 'its id, or a link to it')
    .action(async (table, options) => (await import('./tables.ts')).replaceHost(table, options));
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];

function isProxy(text: string): boolean {
  const [address = '', bits = '1', ...rest] = text.split('/');
  const mostBits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  const isRange = /^[1-9]\d*$/.test(bits) && Number(bits) <= mostBits && rest.length === 0;
  return text === 'loopback' || isRange;
}

function proxiesArgument(text: string): string {
  if (text.split(',').every((each) => isProxy(each.trim()))) return text;
  throw new InvalidArgumentError('It must be "loopback", or addresses or ranges with commas.');
}

function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be http:// or https://, a host, and at most a port.');
}

/** A variable cannot be repeated, so commas serve too. */
function originsArgument(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map(originOf)];
}

export function addServe(program: Command): void {
  const anyPort = `0 for any free port (default: ${DEFAULT_PORT}, or the next that is free)`;
  const port = new Option('--port <number>', anyPort);
  const host = new Option('--host <host>', '0.0.0.0 lets the home network in');
  const proxies = new Option('--trust-proxy <list>', 'reverse proxies, such as "loopback"');
  const push = new Option('--push-origin <origin>', 'allow one more push service; may be repeated');
  const logLevel = new Option('--log-level <level>', 'debug logs each request');
  const closed = new Option(
    '--closed <what>',
    'new clubs, or tables too, take a "stikk invite" link',
  );
  const storage = new Option(
    '--max-storage <megabytes>',
    `past this, nothing new is stored (default: ${DEFAULT_STORAGE_MB})`,
  );
  const metricsPort = new Option('--metrics-port <number>', 'serve /metrics for Prometheus there');
  const metricsHost = new Option('--metrics-host <host>', 'for that port');
  withLocation(program.command('serve'))
    .description('serve the web app and print its address')
    .addOption(port.argParser(wholeNumber(0, 65535)).env('STIKK_PORT'))
    .addOption(host.argParser(hostArgument).default(DEFAULT_HOST).env('STIKK_HOST'))
    .addOption(proxies.argParser(proxiesArgument).env('STIKK_TRUST_PROXY'))
    .addOption(push.argParser(originsArgument).env('STIKK_PUSH_ORIGIN'))
    .addOption(closed.choices(['clubs', 'all']).env('STIKK_CLOSED'))
    .addOption(storage.argParser(wholeNumber(1, 1e9)).env('STIKK_MAX_STORAGE'))
    .addOption(metricsPort.argParser(wholeNumber(0, 65535)).env('STIKK_METRICS_PORT'))
    .addOption(metricsHost.argParser(hostArgument).default(DEFAULT_HOST).env('STIKK_METRICS_HOST'))
    .addOption(logLevel.choices(LOG_LEVELS).default('info').env('STIKK_LOG_LEVEL'))
    .action(async (options) => (await import('./serve.ts')).serve(options));
}

const FILE_HELP = 'text, CSV, TSV, XLSX or JSON; - for standard input';
const LANGUAGE_HELP = `of the headings or the page: ${LANGUAGES.join(', ')}`;

function gameOption(also = ''): Option {
  const help = `${GAME_IDS.join(' or ')}, for results that name no game${also} (default: ${DEFAULT_GAME})`;
  return new Option('--game <game>', help).argParser(gameArgument);
}

export function addClub(program: Command): void {
  const club = program.command('club').description('read and convert files of club results');
  club
    .command('stats')
    .description('count the matches in a file, and who won them')
    .argument('<file>', FILE_HELP)
    .addOption(gameOption('; only that game is counted'))
    .option('--with-bots', 'also count the matches that bots played in')
    .option('--json', 'print the result as JSON')
    .action(async (file, options) => (await import('./club.ts')).stats(file, options));
  club
    .command('convert')
    .description('write the results of a file in another format')
    .argument('<file>', FILE_HELP)
    .argument('<out>', "a name that ends in .csv, .xlsx, .json, or .html for the club's page")
    .addOption(gameOption())
    .option('--lang <language>', LANGUAGE_HELP, languageArgument, 'en')
    .action(async (file, out, options) => (await import('./club.ts')).convert(file, out, options));
  for (const command of club.commands) addAnswerFlags(command);
}
