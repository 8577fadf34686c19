import { type Command, Option } from 'commander';
import { GAME_IDS } from '../../games/list.ts';
import { LANGUAGES } from '../../words/language.ts';
import { gameArgument, languageArgument } from '../arguments.ts';

const FILE_HELP = 'text, CSV, TSV, XLSX or JSON; - for standard input';

function gameOption(also = ''): Option {
  const help = `${GAME_IDS.join(' or ')}, for results that name no game${also} (default: hearts)`;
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
    .argument('<out>', 'a name that ends in .csv, .xlsx or .json')
    .addOption(gameOption())
    .option('--lang <language>', `of the headings: ${LANGUAGES.join(', ')}`, languageArgument, 'en')
    .action(async (file, out, options) => (await import('./club.ts')).convert(file, out, options));
}
