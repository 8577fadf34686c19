// Reads the tables and the text of a saved web page. It builds no tree, so tags that are never
// closed cost nothing, and nothing in the page is run or fetched.
import { Tokenizer } from 'htmlparser2';
import type { Row } from '../common/draft.ts';
import { FILE_LIMITS, type Findings, RowBudget, refusePiledAccents } from '../common/findings.ts';
import { type MergedCell, spreadMerged } from '../common/merged.ts';
import { hasDate } from '../common/written-dates.ts';
import { isWellKnownGame } from '../lists/other-games.ts';
import { gamesIn } from '../lists/prose.ts';
import { rowsOfText } from './text.ts';

const UNSEEN = new Set('script style template noscript select textarea svg'.split(' '));
const BREAKS = /^(?:br|p|div|li|dt|h[1-6r]|pre|title|caption|[ou]l|section|article|footer|header)$/;
const PAGE_START =
  /^\s*<(?:!doctype html|!--|(?:html|head|body|meta|title|table|div|h[1-6]|p|[ou]l)[\s>])/i;

export function looksLikeHtml(text: string): boolean {
  const start = text.slice(0, 2000);
  return PAGE_START.test(start) || (/^\s*<\?xml/.test(start) && /<html[\s>]/i.test(start));
}

interface Spans {
  colspan: number;
  rowspan: number;
}

function linesIn(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Gathers cells into rows. Text outside the tables gives rows of one cell. */
class PageGrid {
  readonly rows: Row[] = [];
  readonly merged: MergedCell[] = [];
  readonly budget = new RowBudget();
  readonly outside = new Set<Row>();
  text = '';
  #line = 1;
  #cells: string[] = [];
  #cell: (Spans & { isHeading: boolean }) | null = null;
  /** For each column, the last line that a cell from above covers. */
  #covered: number[] = [];

  #addRow(cells: string[]): Row {
    const row = { line: this.#line++, cells, text: cells.join('; ') };
    this.budget.spend(cells.length);
    refusePiledAccents(row.text);
    this.rows.push(row);
    return row;
  }

  #endText(): void {
    const cell = this.#cell;
    const lines = linesIn(this.text);
    this.text = '';
    this.#cell = null;
    // Old pages are laid out with tables, and may have a whole list in one cell.
    if (!cell || (lines.length > 1 && lines.filter(hasDate).length > 1)) {
      for (const line of lines) this.outside.add(this.#addRow([line]));
      return;
    }
    while ((this.#covered[this.#cells.length] ?? 0) >= this.#line) this.#cells.push('');
    const column = this.#cells.length;
    const listsNames = !cell.isHeading && !lines.some((line) => /^\(|\d/.test(line));
    this.#cells.push(lines.join(listsNames ? '; ' : ' '));
    for (let step = 1; step < cell.colspan; step++) this.#cells.push('');
    this.budget.spendCells(cell.colspan - 1);
    if (cell.rowspan === 1) return;
    const lastLine = this.#line + cell.rowspan - 1;
    this.merged.push({ column, firstLine: this.#line, lastLine });
    for (let step = 0; step < cell.colspan; step++) this.#covered[column + step] = lastLine;
  }

  startCell(spans: Spans, isHeading: boolean): void {
    this.#endText();
    this.#cell = { ...spans, isHeading };
  }

  endCell(): void {
    if (this.#cell) this.#endText();
  }

  endRow(): void {
    this.#endText();
    if (this.#cells.some(Boolean)) {
      this.#addRow(this.#cells);
    } else if (this.#cells.length > 0) {
      this.budget.spendCells(this.#cells.length);
      this.#line++;
    }
    this.#cells = [];
  }

  /** A line is left free, so that no date is carried from one table into the next. */
  endTable(): void {
    this.endRow();
    this.#covered = [];
    this.#line++;
  }
}

function gridOf(html: string): PageGrid {
  const grid = new PageGrid();
  let tag = '';
  let attribute = '';
  let spans: Spans = { colspan: 1, rowspan: 1 };
  let unseen: string | null = null;
  let keepsLines = false;

  function write(text: string): void {
    if (!unseen) grid.text += keepsLines ? text : text.replace(/\s+/g, ' ');
  }

  function onTag(name: string, isOpening: boolean): void {
    if (unseen) {
      if (name === unseen && !isOpening) unseen = null;
      return;
    }
    if (UNSEEN.has(name) && isOpening) unseen = name;
    else if (name === 'table') grid.endTable();
    else if (name === 'tr') grid.endRow();
    else if (name !== 'td' && name !== 'th') grid.text += BREAKS.test(name) ? '\n' : '';
    else if (isOpening) grid.startCell(spans, name === 'th');
    else grid.endCell();
    if (name === 'pre') keepsLines = isOpening;
  }

  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: true },
    {
      onopentagname(start, end): void {
        tag = nameAt(start, end);
        spans = { colspan: 1, rowspan: 1 };
      },
      onattribname(start, end): void {
        attribute = nameAt(start, end);
      },
      onattribdata(start, end): void {
        if (attribute !== 'colspan' && attribute !== 'rowspan') return;
        const most = attribute === 'colspan' ? FILE_LIMITS.columns : FILE_LIMITS.lines;
        const span = Number.parseInt(html.slice(start, end), 10);
        if (span > 1) spans[attribute] = Math.min(span, most);
      },
      onopentagend: () => onTag(tag, true),
      onselfclosingtag: () => (UNSEEN.has(tag) ? undefined : onTag(tag, true)),
      onclosetag: (start, end) => onTag(nameAt(start, end), false),
      ontext: (start, end) => write(html.slice(start, end)),
      ontextentity: (code) => write(String.fromCodePoint(code)),
      onend: () => grid.endRow(),
      onattribentity: ignore,
      onattribend: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return grid;
}

export function rowsOfPage(html: string, findings: Findings): readonly Row[] {
  const { rows, merged, budget, outside } = gridOf(html);
  const hasTable = rows.some(({ cells }) => cells.length > 1 && /\d/.test(cells.join('')));
  if (!hasTable) return rowsOfText(rows.map(({ cells }) => cells.join('\t')).join('\n'), findings);
  // Menus and prose are no part of a table, but a title may give the year or the game.
  const matters = (row: Row): boolean =>
    !outside.has(row) ||
    /\d/.test(row.text) ||
    gamesIn(row.text).length > 0 ||
    isWellKnownGame(row.text);
  return spreadMerged(rows, merged, budget).filter(matters);
}
