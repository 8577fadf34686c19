import { Command, Option } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { BOT_LEVELS } from '../engine/bot.ts';
import { describeValues, listOptions } from '../engine/options.ts';
import { DEFAULT_GAME, GAME_IDS, GAMES, MOST_SEATS } from '../games/list.ts';
import { LANGUAGES } from '../words/language.ts';
import {
  addBackup,
  addCheck,
  addClub,
  addClubs,
  addInvite,
  addRestore,
  addServe,
  addTables,
  withoutDatabaseUrl,
} from './commands/storage-flags.ts';
import {
  COMMAND_PREFIX,
  contenderArgument,
  DEFAULT_OPPONENT,
  gameArgument,
  jsonArgument,
  languageArgument,
  levelArgument,
  PERSON,
  seatsArgument,
  seedArgument,
  wholeNumber,
} from './common/arguments.ts';
import { EXAMPLES } from './games/list.ts';

// Each command is loaded only when it runs, so that none pays for another's libraries.

const GAME_HELP = GAME_IDS.join(' or ');
const LEVEL_HELP = BOT_LEVELS.join(', ');

function examples(...lines: readonly string[]): string {
  return ['\nExamples:', ...lines.map((line) => `  stikk ${line}`)].join('\n');
}

function inPlainWords(complaint: string): string {
  return withoutDatabaseUrl(complaint)
    .replace(
      /command-argument value ('.*') is invalid for argument '(.*?)'/,
      '$1 will not do as $2',
    )
    .replace(/missing required argument 'game'/, `name a game: ${GAME_HELP}`);
}

function rulesHelp(): string {
  const sections = GAME_IDS.map((id) => {
    const lines = listOptions<object>(GAMES[id].options).map(([name, option]) => {
      const byDefault = JSON.stringify(option.default);
      return `  ${name.padEnd(20)}${describeValues(option)} (default: ${byDefault})`;
    });
    return [`\nRules of ${id}:`, ...lines].join('\n');
  });
  return sections.join('\n');
}

function rulesOption(): Option {
  return new Option('--rules <json>', 'house rules, as listed below').argParser(jsonArgument);
}

function seedOption(help: string): Option {
  return new Option('--seed <number>', help).argParser(seedArgument);
}

const RECORD_FILE_HELP = 'one JSON record or deal link a line; or a link; - for standard input';

function addPlay(program: Command): void {
  const seats = `in playing order, with commas: ${PERSON}, ${LEVEL_HELP}`;
  program
    .command('play')
    .description('play a match in the terminal')
    .argument('<game>', GAME_HELP, gameArgument)
    .option('--seats <list>', `${seats} (default: you against ${DEFAULT_OPPONENT})`, seatsArgument)
    .addOption(seedOption('repeat the shuffles and the bots'))
    .addOption(rulesOption())
    .option('--record <file>', 'write each finished deal; - for standard output')
    .option('--lang <language>', `${LANGUAGES.join(', ')} (default: the locale)`, languageArgument)
    .option('--json', 'print totals and winners as JSON, and the game on standard error')
    .addHelpText('after', rulesHelp)
    .addHelpText('after', examples(...EXAMPLES.play))
    .action(async (game, options) => (await import('./commands/play.ts')).play(game, options));
}

function addReplay(program: Command): void {
  program
    .command('replay')
    .description('check and score deal records')
    .argument('<file>', RECORD_FILE_HELP)
    .option('--json', 'print a line of JSON for each record')
    .addHelpText('after', '\nThe exit code is 1 if any record is refused.')
    .addHelpText('after', examples('replay deals.jsonl', 'replay - --json < deals.jsonl'))
    .action(async (file, options) => (await import('./commands/replay.ts')).replay(file, options));
}

function addReview(program: Command): void {
  program
    .command('review')
    .description('rate each decision of one seat, from what that seat could know')
    .argument('<file>', RECORD_FILE_HELP)
    .requiredOption('--seat <number>', 'counted from 0', wholeNumber(0, MOST_SEATS - 1))
    .addOption(seedOption('for the search (default: 0)'))
    .option('--json', 'print a line of JSON for each record')
    .addHelpText('after', '\nThe exit code is 1 if any record is refused.')
    .addHelpText('after', examples('review deals.jsonl --seat 0'))
    .action(async (file, options) => (await import('./commands/review.ts')).review(file, options));
}

function addBot(program: Command): void {
  program
    .command('bot')
    .summary('answer requests of the bot protocol')
    .description('read one JSON request a line on standard input, and print a move for each')
    .option('--level <level>', LEVEL_HELP, levelArgument, 'hard')
    .addOption(seedOption('the same request and seed get the same reply').default(0))
    .action(async (options) => (await import('./commands/bot.ts')).bot(options));
}

function addArena(program: Command): void {
  const contender = `${LEVEL_HELP} or ${COMMAND_PREFIX}COMMAND`;
  program
    .command('arena')
    .description('measure one bot against another')
    .argument('<game>', GAME_HELP, gameArgument)
    .argument('<a>', contender, contenderArgument)
    .argument('<b>', 'its opponent, likewise', contenderArgument)
    .option('--deals <number>', 'shuffles, each played both ways round', wholeNumber(1, 1e7), 200)
    .addOption(seedOption('repeat a run (default: drawn by lot, and reported)'))
    .addOption(rulesOption())
    .option('--timeout <seconds>', 'for each reply of an outside bot', wholeNumber(1, 86_400), 20)
    .option('--jobs <number>', 'deals played at once (default: one a core)', wholeNumber(1, 256))
    .option('--json', 'print the result as JSON')
    .addHelpText('after', rulesHelp)
    .addHelpText('after', examples(...EXAMPLES.arena))
    .action(async (game, a, b, options) => {
      await (await import('./commands/arena.ts')).arena(game, [a, b], options);
    });
}

function addBench(program: Command): void {
  program
    .command('bench')
    .description('measure random playouts a second, on one thread')
    .option('--json', 'print the result as JSON')
    .action(async (options) => (await import('./commands/bench.ts')).bench(options));
}

function addSite(program: Command): void {
  program
    .command('site')
    .description('write the web app as plain files, for any web host')
    .argument('<dir>', 'a new folder, or one that holds an earlier Stikk')
    .addHelpText('after', examples('site public_html/stikk'))
    .action(async (folder) => (await import('./commands/site.ts')).site(folder));
}

export function buildProgram(): Command {
  const program = new Command('stikk')
    .description(description)
    .version(version)
    .showHelpAfterError('(add --help to see the usage)')
    .configureOutput({ outputError: (text, write) => write(inPlainWords(text)) })
    .exitOverride();
  const forPlay = [addServe, addSite, addPlay, addReplay, addReview, addBot, addArena, addBench];
  const forKeeping = [addClub, addClubs, addTables, addInvite, addCheck, addBackup, addRestore];
  for (const add of [...forPlay, ...forKeeping]) add(program);
  return program.addHelpText('after', examples('serve', `play ${DEFAULT_GAME}`, 'help arena'));
}
