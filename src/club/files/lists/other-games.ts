// Leaves out what a club has kept of games that Stikk does not know.
import { GAME_IDS, GAMES, parseGameId } from '../../../games/list.ts';
import { isOneSlipApart } from '../../members.ts';
import type { Row, Sheet } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { hasDate } from '../common/written-dates.ts';
import { gamesIn } from './prose.ts';

const WELL_KNOWN =
  /^\s*(?:whist|bridge|yatzy|yahtzee|poker|canasta|[ck]asino|romm[yi]|rummy|ludo|sjakk|skak|chess|l.?hombre|amerikaner|spades|cribbage|backgammon|scrabble|rummikub|catan|mahjong|femhundrede?)(?: \d{4})?:?\s*$/i;
const SHORTEST_MISS = 4;
const CELLS_TO_JUDGE = 50;

/** For a cell under the heading Game. A misspelling of one of ours must be mended, not left out. */
export function isOtherGame(cell: string): boolean {
  if (cell === '' || gamesIn(cell).length > 0) return false;
  const typed = cell.trim().toLowerCase();
  const isNearMiss = (name: string): boolean =>
    typed.length >= SHORTEST_MISS && (name.startsWith(typed) || isOneSlipApart(name, typed));
  return !GAME_IDS.some((id) => GAMES[id].spellings.some(isNearMiss));
}

/** For a cell under no heading, which might as well hold a name or a place. */
export function isWellKnownGame(cell: string): boolean {
  return WELL_KNOWN.test(cell);
}

/** True of a column that names games, whatever its heading. */
export function holdsGames(cells: readonly string[]): boolean {
  const first = cells.slice(0, CELLS_TO_JUDGE);
  return (
    first.filter((cell) => parseGameId(cell) || isWellKnownGame(cell)).length > first.length / 2
  );
}

function titleOf({ cells }: Row): string {
  const [title = '', other] = cells.filter(Boolean);
  return other ? '' : title;
}

/** Drops the rows below a title, or in a sheet, that is named after another game. */
export function withoutOtherGames({ name, rows }: Sheet, findings: Findings): readonly Row[] {
  let other = isWellKnownGame(name) ? name : null;
  return rows.filter((row) => {
    const title = titleOf(row);
    if (isWellKnownGame(title)) other = title;
    if (other === null) return true;
    if (gamesIn(row.text).length > 0) {
      if (!hasDate(row.text)) other = null;
      return true;
    }
    // Headings stay, as the next game's rows may stand under them too.
    if (!/\d/.test(row.text)) return !title;
    if (title !== other) findings.assume('other-games-skipped', other);
    return false;
  });
}
