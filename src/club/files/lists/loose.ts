// Reads dates and winners that stand under no headings: one or more pairs to a line.
import { parseGameId } from '../../../games/list.ts';
import { nameKey } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import type { FoundResult, Row } from '../common/draft.ts';
import { type Findings, refuseFile } from '../common/findings.ts';
import { withoutBrackets } from '../common/name-cells.ts';
import { DATE_FRAGMENT } from '../common/written-dates.ts';
import { totalOf } from './headings.ts';
import { isWellKnownGame } from './other-games.ts';
import { lineOf, type Pair, type PairedLine, pairsOf } from './pairs.ts';
import {
  BROKEN_DATE,
  DITTO,
  firstCellOf,
  gamesIn,
  isCaption,
  isDivider,
  isSumRow,
} from './prose.ts';
import { isResult, noteOf, winnersOf } from './winners.ts';

function isDated({ dates }: PairedLine): boolean {
  return dates.length > 0;
}

function hasText({ gaps }: PairedLine): boolean {
  return gaps.some((texts) => texts.length > 0);
}

/** A table copied on a phone may arrive with each cell on a line of its own. */
function rejoined(lines: readonly PairedLine[]): readonly PairedLine[] {
  const dated = lines.filter(isDated);
  if (dated.filter((line) => !hasText(line)).length <= dated.length / 2) return lines;
  const joined: PairedLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const awaitsName = last?.dates.length === 1 && !hasText(last);
    if (awaitsName && !isDated(line))
      joined[joined.length - 1] = { ...last, gaps: [[], line.gaps.flat()] };
    else joined.push(line);
  }
  return joined;
}

function leadsWithName(line: PairedLine): boolean {
  return line.hasLeadingName;
}

/** True of "Updated 12-01-2025", "12-01-2025: list updated" and a game with a date. */
function isTitle({ row, gaps }: PairedLine): boolean {
  const [before = [], after = []] = gaps;
  if (before.map(withoutBrackets).some(isCaption)) return true;
  if (row.cells.filter((cell) => cell.trim()).length > 1) return false;
  const texts = gaps.flat();
  const namesOnlyGame =
    texts.length > 0 && texts.every((text) => gamesIn(text).length > 0) && before.length > 0;
  const isNotice = (text: string): boolean => {
    const bare = withoutBrackets(text);
    return bare === '' ? isCaption(text) : bare.includes(' ') && isCaption(bare);
  };
  return namesOnlyGame || (gaps.length === 2 && after.some(isNotice));
}

/** True of a line that may begin or end the list. */
function isEntry(line: PairedLine, nameFirst: boolean): boolean {
  if (!isDated(line) || isTitle(line)) return false;
  if (!nameFirst && leadsWithName(line)) return false;
  const name = pairsOf(line, nameFirst)[0]?.texts[0];
  return name ? !winnersOf(name).isProse : hasText(line);
}

function draftOf(
  { date, column, texts }: Pair,
  row: Row,
  list: number,
  findings: Findings,
): FoundResult | null {
  const game = texts.find(parseGameId);
  const otherGame = game || texts.length < 2 ? undefined : texts.find(isWellKnownGame);
  if (otherGame) {
    findings.assume('other-games-skipped', otherGame);
    return null;
  }
  const others = texts.filter((text) => text !== game);
  const name = others.find((text) => !/^[-+−\d.,: ]*$/.test(text));
  if (name === undefined) {
    const hasTotals =
      others.flatMap((text) => text.split(' ')).filter((text) => totalOf(text) !== null).length > 1;
    findings.object(hasTotals ? 'no-player-names' : 'missing-winner', row, date.text);
    return null;
  }
  if (DATE_FRAGMENT.test(withoutBrackets(name))) {
    findings.object('unreadable-date', row, name);
    return null;
  }
  const winners = winnersOf(name);
  if (!isResult([winners], row, findings)) return null;
  if (winners.names.length === 0) {
    findings.object('missing-winner', row, date.text);
    return null;
  }
  for (const text of others) if (text !== name) findings.assume('cells-ignored', text);
  return { row, list, column, date, winners: winners.names, game, note: noteOf([winners]) };
}

type Position = 'inside' | 'just-below' | 'outside';

function judgeUndated(
  row: Row,
  position: Position,
  winners: Set<string>,
  findings: Findings,
): void {
  const text = row.cells.join(' ').trim();
  const words = text.split(/[^\p{L}\p{N}]+/u, 50).map(nameKey);
  const namesWinner = winners.has(nameKey(text)) || words.some((word) => winners.has(word));
  const isRemark = isDivider(row) || isSumRow(row) || text.includes('%');
  const beginsLikeDate = BROKEN_DATE.test(text);
  const endsWithWinner = winners.has(words.at(-1) ?? '') && words.length < 4;
  const continuesList = position === 'just-below' && (DITTO.test(text) || endsWithWinner);
  if (!isRemark && beginsLikeDate) {
    findings.object('unreadable-date', row, firstCellOf(row));
  } else if (!isRemark && position === 'inside' && (namesWinner || words.length < 4)) {
    findings.object('missing-date', row);
  } else if (!isRemark && continuesList) {
    findings.object('missing-date', row);
  } else if (winners.has(nameKey(text)) && row.cells.length > 1) {
    findings.object('missing-date', row);
  } else {
    findings.assume('lines-skipped', text);
  }
}

/**
 * `isPreamble` says that headings follow, so that one dated line by itself is no list.
 * Dated lines that are not read go to `outliers`, to be judged when the whole sheet is known.
 */
export function readLoose(
  rows: readonly Row[],
  epoch: number,
  isPreamble: boolean,
  outliers: PairedLine[],
  findings: Findings,
): FoundResult[] {
  const parsed = rows.map((row) => lineOf(row, epoch));
  const lines = isPreamble ? parsed : rejoined(parsed);
  const dated = lines.filter((line) => isDated(line) && !isTitle(line));
  const nameFirst = dated.filter(leadsWithName).length > dated.length / 2;
  const entries = lines.map((line) => isEntry(line, nameFirst));
  const first = entries.indexOf(true);
  const last = entries.lastIndexOf(true);
  const hasList = first >= 0 && !(isPreamble && (first === last || nameFirst));

  const drafts: FoundResult[] = [];
  for (const [place, line] of lines.entries()) {
    if (!isDated(line)) continue;
    const { row } = line;
    const isInside = hasList && place >= first && place <= last;
    const standsApart = first > place && (lines[first]?.row.line ?? 0) > row.line + first - place;
    const lacksWinner = !isPreamble && !hasText(line) && !standsApart;
    if (!isInside && !lacksWinner) outliers.push(line);
    else if (!nameFirst && leadsWithName(line)) findings.object('unclear-line', row);
    else if (!entries[place] && isTitle(line)) outliers.push(line);
    else {
      for (const [list, pair] of pairsOf(line, nameFirst).entries()) {
        const draft = draftOf(pair, row, list, findings);
        if (draft) drafts.push(draft);
      }
    }
    if (drafts.length > LIMITS.results) refuseFile('too-many-results');
  }

  const winners = new Set([...new Set(drafts.flatMap((draft) => draft.winners))].map(nameKey));
  for (const [place, line] of lines.entries()) {
    if (isDated(line)) continue;
    const isJustBelow = line.row.line - 1 === lines[last]?.row.line;
    const outer = isJustBelow ? 'just-below' : 'outside';
    if (isPreamble && !hasList) findings.assume('lines-skipped', line.row.cells.join(' '));
    else
      judgeUndated(line.row, place > first && place < last ? 'inside' : outer, winners, findings);
  }
  return drafts;
}
