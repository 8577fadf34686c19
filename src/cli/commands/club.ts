import { FILE_LIMITS } from '../../club/files/limits.ts';
import { FILE_TEXTS } from '../../club/files/text/all.ts';
import { FORMATS, writeClubFile } from '../../club/files/write.ts';
import { type MatchResult, withoutBots } from '../../club/result.ts';
import { type WinStats, winStats } from '../../club/stats/wins.ts';
import type { GameId } from '../../games/list.ts';
import { WORDS } from '../../words/all.ts';
import type { Language } from '../../words/language.ts';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { print, printable, printJson, tell } from '../output.ts';
import { isSameFile, loadClubFile, replaceFile } from './club-files.ts';

interface StatsOptions {
  readonly game?: GameId;
  readonly withBots?: boolean;
  readonly json?: boolean;
}

interface ConvertOptions {
  readonly game?: GameId;
  readonly lang: Language;
}

const HEADINGS = ['Player', 'Wins', 'Share', 'Longest streak', 'Last win'];

function tableOf({ matches, first, last, players }: WinStats): string {
  const rows = [
    HEADINGS,
    ...players.map(({ name, wins, percent, longestStreak, lastWin }) => [
      printable(name),
      String(wins),
      `${percent} %`,
      String(longestStreak),
      lastWin ?? '-',
    ]),
  ];
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  const lines = rows.map((row) => row.map(align).join('  '));
  const count = `${matches} ${matches === 1 ? 'match' : 'matches'}`;
  return [`${count}, ${first} to ${last}`, '', ...lines].join('\n');
}

function leaveOutBots(all: readonly MatchResult[]): MatchResult[] {
  const results = withoutBots(all);
  const advice = 'Count them with --with-bots.';
  if (results.length === 0) throw new Failure(`All the matches had bots in them. ${advice}`);
  if (results.length < all.length) {
    tell(`note: Matches with bots (${all.length - results.length}) are left out. ${advice}`);
  }
  return results;
}

export async function stats(file: string, { game, withBots, json }: StatsOptions): Promise<void> {
  const { results: all } = await loadClubFile(file, game);
  const ofGame = all.filter((result) => !game || result.game === game);
  if (game && ofGame.length === 0) {
    throw new Failure(`The file has no results of ${WORDS.en.games[game]}.`);
  }
  const results = withBots ? ofGame : leaveOutBots(ofGame);
  if (ofGame.length < all.length) {
    tell(`note: Results of the other game (${all.length - ofGame.length}) are left out.`);
  } else if (results.some((result) => result.game !== results[0]?.game)) {
    tell('note: Both games are counted together. Choose one with --game.');
  }
  const figures = winStats(results);
  await (json ? printJson(figures) : print(tableOf(figures)));
}

export async function convert(
  file: string,
  out: string,
  { game, lang }: ConvertOptions,
): Promise<void> {
  const format = FORMATS.find((ending) => out.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new Failure(`${out} must end in .csv, .xlsx or .json.`, EXIT_USAGE);
  if (await isSameFile(file, out)) {
    const loss = 'all in it but the results would be lost';
    throw new Failure(`${out} is the file being read, and ${loss}. Choose another name.`);
  }
  const club = await loadClubFile(file, game);
  const bytes = writeClubFile(club, format, lang);
  await replaceFile(out, bytes);
  if (bytes.length > FILE_LIMITS.bytes) tell(`note: ${FILE_TEXTS.en.oversized}`);
  const count = club.results.length;
  tell(`Wrote ${count} ${count === 1 ? 'result' : 'results'} to ${printable(out)}`);
}
