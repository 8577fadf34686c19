// Reads the cells of an OpenDocument spreadsheet as text.
import type { Row, Sheet } from '../common/draft.ts';
import { FILE_LIMITS, RowBudget, refuseFile } from '../common/findings.ts';
import { type MergedCell, spreadMerged } from '../common/merged.ts';
import { EPOCH_1900 } from '../common/written-dates.ts';
import type { Part } from '../xlsx/unpack.ts';
import { type Attributes, numberText, unescapeXml, visitXml } from '../xlsx/xml.ts';

const CELL_TAGS = ['table-cell', 'covered-table-cell'];
const SPACE_TAGS = ['s', 'tab', 'line-break'];
/** These have paragraphs of their own, which are not the cell's. */
const OVERLAY_TAGS = ['annotation', 'frame', 'custom-shape'];

function countIn(attribute: string | undefined): number {
  return Math.max(1, Math.floor(Number(attribute)) || 1);
}

/** A date or a number is taken by its value, as what is shown depends on the writer's language. */
function textOf(cell: Attributes, paragraphs: readonly string[]): string {
  const type = cell['office:value-type'];
  if (type === 'date') return cell['office:date-value']?.slice(0, 10) ?? '';
  if (type === 'boolean') return cell['office:boolean-value'] ?? '';
  const number = Number(cell['office:value']);
  return type === 'float' && !Number.isNaN(number) ? numberText(number) : paragraphs.join('\n');
}

class OdsSheet {
  readonly #rows: Row[] = [];
  readonly #merged: MergedCell[] = [];
  readonly #name: string;
  readonly #budget: RowBudget;
  #line = 1;
  #column = 0;
  #cells: string[] = [];

  constructor(name: string, budget: RowBudget) {
    this.#name = name;
    this.#budget = budget;
  }

  addCell(text: string, cell: Attributes): void {
    const column = this.#column;
    this.#column += countIn(cell['table:number-columns-repeated']);
    if (!/\S/.test(text)) return;
    if (this.#column > FILE_LIMITS.cells) refuseFile('too-many-cells');
    this.#budget.spendText(text, this.#column - column);
    while (this.#cells.length < column) this.#cells.push('');
    while (this.#cells.length < this.#column) this.#cells.push(text);
    const lastLine = this.#line + countIn(cell['table:number-rows-spanned']) - 1;
    if (lastLine > this.#line) this.#merged.push({ column, firstLine: this.#line, lastLine });
  }

  endRow(repeats: number): void {
    const cells = this.#cells;
    const text = cells.join('; ');
    for (let step = 0; step < repeats && cells.length > 0; step++) {
      this.#budget.spend(cells.length);
      if (step > 0) this.#budget.spendText(text);
      this.#rows.push({ line: this.#line + step, sheet: this.#name, cells, text });
    }
    this.#line += repeats;
    this.#column = 0;
    this.#cells = [];
  }

  finish(): Sheet {
    const rows = spreadMerged(this.#rows, this.#merged, this.#budget);
    return { name: this.#name, rows, epoch: EPOCH_1900 };
  }
}

export function readOds(content: Part): Sheet[] {
  const budget = new RowBudget();
  const sheets: Sheet[] = [];
  let isSpreadsheet = false;
  let sheet: OdsSheet | undefined;
  let repeats = 1;
  let cell: Attributes = {};
  let paragraphs: string[] = [];
  let isParagraph = false;
  let overlays = 0;

  function write(text: string): void {
    if (isParagraph && overlays === 0) paragraphs.push((paragraphs.pop() ?? '') + text);
  }

  function open(tag: string, attributes: () => Attributes): void {
    if (OVERLAY_TAGS.includes(tag)) overlays++;
    if (overlays > 0) return;
    if (tag === 'p') {
      isParagraph = true;
      paragraphs.push('');
    } else if (CELL_TAGS.includes(tag)) {
      cell = attributes();
      paragraphs = [];
    } else if (tag === 'table-row') {
      repeats = countIn(attributes()['table:number-rows-repeated']);
    } else if (tag === 'table') {
      const name = unescapeXml(attributes()['table:name'] ?? '');
      budget.spendText(name);
      sheet = new OdsSheet(name, budget);
    } else if (SPACE_TAGS.includes(tag)) {
      write(' ');
    }
    isSpreadsheet ||= tag === 'spreadsheet';
  }

  function close(tag: string): void {
    if (OVERLAY_TAGS.includes(tag)) overlays--;
    if (overlays > 0) return;
    if (tag === 'p') isParagraph = false;
    else if (CELL_TAGS.includes(tag)) sheet?.addCell(textOf(cell, paragraphs), cell);
    else if (tag === 'table-row') sheet?.endRow(repeats);
    else if (tag === 'table' && sheet) {
      sheets.push(sheet.finish());
      sheet = undefined;
    }
  }

  visitXml(content, { open, close, text: write });
  return isSpreadsheet ? sheets.filter(({ rows }) => rows.length > 0) : refuseFile('other-format');
}
