// Reads dates and winners that stand under no headings: one or more pairs to a line.
import { parseGameId } from '../../../games/list.ts';
import { nameKey } from '../../names.ts';
import { LIMITS } from '../../result.ts';
import type { Draft, Row } from '../draft.ts';
import { type Findings, refuseFile } from '../findings.ts';
import { splitNames } from '../name-lists.ts';
import { DATE_FRAGMENT } from '../written-dates.ts';
import { totalOf } from './headings.ts';
import { type Line, lineOf, type Pair, pairsOf } from './pairs.ts';
import { firstCellOf, isCaption, isDivider, isSentence, isSumRow } from './prose.ts';

const BROKEN_DATE = /^(?:\d{1,4}[-./]\d{1,2}(?!\d)|[0-3]?\d\.? ?\p{L}{3,9}\.? \d{4})/u;

function isDated({ dates }: Line): boolean {
  return dates.length > 0;
}

function hasText({ gaps }: Line): boolean {
  return gaps.some((texts) => texts.length > 0);
}

/** A table copied on a phone may arrive with each cell on a line of its own. */
function rejoined(lines: readonly Line[]): readonly Line[] {
  const dated = lines.filter(isDated);
  if (dated.filter((line) => !hasText(line)).length <= dated.length / 2) return lines;
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const awaitsName = last?.dates.length === 1 && !hasText(last);
    if (awaitsName && !isDated(line))
      joined[joined.length - 1] = { ...last, gaps: [[], line.gaps.flat()] };
    else joined.push(line);
  }
  return joined;
}

function leadsWithName(line: Line): boolean {
  return line.hasLeadingName;
}

/** True of "Updated 12-01-2025", "12-01-2025: list updated" and "Hjerterfri 12-01-2025". */
function isTitle({ row, gaps }: Line): boolean {
  const [before = [], after = []] = gaps;
  if (before.some(isCaption)) return true;
  if (row.cells.filter((cell) => cell.trim()).length > 1) return false;
  const texts = gaps.flat();
  const namesOnlyGame = texts.length > 0 && texts.every(parseGameId) && before.length > 0;
  return (
    namesOnlyGame ||
    (gaps.length === 2 && after.some((text) => text.includes(' ') && isCaption(text)))
  );
}

/** True of a line that may begin or end the list. */
function isEntry(line: Line, nameFirst: boolean): boolean {
  if (!isDated(line) || isTitle(line)) return false;
  if (!nameFirst && leadsWithName(line)) return false;
  const name = pairsOf(line, nameFirst)[0]?.texts[0];
  return name ? !splitNames(name).some(isSentence) : hasText(line);
}

function draftOf({ date, texts }: Pair, row: Row, list: number, findings: Findings): Draft | null {
  const game = texts.find(parseGameId);
  const others = texts.filter((text) => text !== game);
  const name = others.find((text) => !/^[-+−\d.,: ]*$/.test(text));
  if (name === undefined) {
    const hasTotals =
      others.flatMap((text) => text.split(' ')).filter((text) => totalOf(text) !== null).length > 1;
    findings.object(hasTotals ? 'no-player-names' : 'missing-winner', row, date.text);
    return null;
  }
  if (DATE_FRAGMENT.test(name)) {
    findings.object('unreadable-date', row, name);
    return null;
  }
  for (const text of others) if (text !== name) findings.assume('cells-ignored', text);
  return { row, list, date, winners: splitNames(name), game };
}

function judgeUndated(row: Row, isInside: boolean, winners: Set<string>, findings: Findings): void {
  const text = row.cells.join(' ').trim();
  const words = text.split(/[^\p{L}\p{N}]+/u, 50).map(nameKey);
  const namesWinner = winners.has(nameKey(text)) || words.some((word) => winners.has(word));
  const isRemark = isDivider(row) || isSumRow(row) || text.includes('%');
  const beginsLikeDate = BROKEN_DATE.test(text);
  if (!isRemark && beginsLikeDate) {
    findings.object('unreadable-date', row, firstCellOf(row));
  } else if (!isRemark && isInside && (namesWinner || words.length < 4)) {
    findings.object('missing-date', row);
  } else if (winners.has(nameKey(text)) && row.cells.length > 1) {
    findings.object('missing-date', row);
  } else {
    findings.assume('lines-skipped', text);
  }
}

/** `isPreamble` says that headings follow, so that one dated line by itself is a title. */
export function readLoose(
  rows: readonly Row[],
  epoch: number,
  isPreamble: boolean,
  findings: Findings,
): Draft[] {
  const parsed = rows.map((row) => lineOf(row, epoch));
  const lines = isPreamble ? parsed : rejoined(parsed);
  const dated = lines.filter((line) => isDated(line) && !isTitle(line));
  const nameFirst = dated.filter(leadsWithName).length > dated.length / 2;
  const entries = lines.map((line) => isEntry(line, nameFirst));
  const first = entries.indexOf(true);
  const last = entries.lastIndexOf(true);
  const hasList = first >= 0 && !(isPreamble && (first === last || nameFirst));

  const drafts: Draft[] = [];
  for (const [place, line] of lines.entries()) {
    if (!isDated(line)) continue;
    const { row } = line;
    const isInside = hasList && place >= first && place <= last;
    const standsApart = first > place && (lines[first]?.row.line ?? 0) > row.line + first - place;
    const lacksWinner = !isPreamble && !hasText(line) && !standsApart;
    if (!isInside && !lacksWinner) findings.assume('dated-lines-skipped', row.text);
    else if (!nameFirst && leadsWithName(line)) findings.object('unclear-line', row);
    else if (!entries[place] && isTitle(line)) findings.assume('dated-lines-skipped', row.text);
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
    if (isPreamble && !hasList) findings.assume('lines-skipped', line.row.cells.join(' '));
    else judgeUndated(line.row, place > first && place < last, winners, findings);
  }
  return drafts;
}
