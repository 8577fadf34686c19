// Reads the cells of a workbook as text. The libraries that do this unpack without a limit, and
// start workers that the content security policy forbids.

import type { Row, Sheet } from '../common/draft.ts';
import { FILE_LIMITS, RowBudget, refuseFile } from '../common/findings.ts';
import { type MergedCell, spreadMerged } from '../common/merged.ts';
import { EPOCH_1900, EPOCH_1904, isoOfSerial } from '../common/written-dates.ts';
import { type Part, partName } from './unpack.ts';
import { type Attributes, numberText, unescapeCell, unescapeXml, visitXml } from './xml.ts';

interface Workbook {
  readonly strings: readonly string[];
  /** For each style, whether it shows a number as a date. */
  readonly dateStyles: readonly boolean[];
  readonly epoch: number;
  readonly budget: RowBudget;
}

const BUILT_IN_DATE_FORMATS = ['14', '15', '16', '17', '22'];
const LAST_SERIAL = 2_958_465;
const MOST_ELEMENTS = 100_000;

function elementsOf(part: Part | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  visitXml(part, {
    open(tag, attributes): void {
      if (tag === wanted && found.push(attributes()) > MOST_ELEMENTS) {
        refuseFile('damaged-workbook');
      }
    },
  });
  return found;
}

function dateStylesOf(part: Part | undefined): boolean[] {
  const formats = new Set(BUILT_IN_DATE_FORMATS);
  for (const { numFmtId = '', formatCode = '' } of elementsOf(part, 'numFmt')) {
    const code = unescapeXml(formatCode.slice(0, 255)).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
    if (/[dy]/i.test(code) && !/standard/i.test(code)) formats.add(numFmtId);
  }
  const styles: boolean[] = [];
  let isCellStyle = false;
  visitXml(part, {
    open(tag, attributes): void {
      isCellStyle ||= tag === 'cellXfs';
      if (isCellStyle && tag === 'xf') styles.push(formats.has(attributes().numFmtId ?? ''));
    },
  });
  return styles;
}

/** Gathers the text of each `holder` element, leaving out formulas and phonetic guides. */
function visitValues(
  part: Part | undefined,
  holder: string,
  onValue: (value: string) => void,
  onOpen?: (tag: string, attributes: () => Attributes) => void,
): void {
  let value = '';
  let isValue = false;
  let isGuide = false;
  visitXml(part, {
    open(tag, attributes): void {
      if (tag === holder) value = '';
      isGuide ||= tag === 'rPh';
      isValue = !isGuide && (tag === 't' || tag === 'v');
      onOpen?.(tag, attributes);
    },
    text(text): void {
      if (isValue) value += text;
    },
    close(tag): void {
      isValue = false;
      if (tag === 'rPh') isGuide = false;
      if (tag === holder) onValue(unescapeCell(value));
    },
  });
}

function cellText(value: string, { t: type = 'n', s: style }: Attributes, book: Workbook): string {
  if (value === '') return '';
  if (type !== 'n') {
    const text =
      (type === 's' ? book.strings[Number(value)] : value) ?? refuseFile('damaged-workbook');
    book.budget.spendText(text);
    return text;
  }
  const number = Number(value);
  const isDate = book.dateStyles[Number(style ?? 0)] && number >= 1 && number <= LAST_SERIAL;
  return isDate ? isoOfSerial(number, book.epoch) : numberText(number);
}

function columnOf(address: string): number {
  let column = 0;
  for (let place = 0; address.charAt(place) >= 'A'; place++) {
    column = column * 26 + address.charCodeAt(place) - 64;
  }
  return column - 1;
}

function mergedCellAt(range: string): MergedCell {
  const [firstLine = 0, lastLine = 0] = range.match(/\d+/g)?.map(Number) ?? [];
  return { column: columnOf(range), firstLine, lastLine };
}

function rowsOf(part: Part, sheet: string | undefined, book: Workbook): readonly Row[] {
  const rows: Row[] = [];
  const merged: MergedCell[] = [];
  let line = 0;
  let column = -1;
  let cells: string[] = [];
  let cell: Attributes = {};

  function endRow(): void {
    if (cells.length === 0) return;
    book.budget.spend(cells.length);
    rows.push({ line, sheet, cells, text: cells.join('; ') });
    cells = [];
  }

  function onOpen(tag: string, attributes: () => Attributes): void {
    if (tag === 'row') {
      endRow();
      line = Number(attributes().r) || line + 1;
      column = -1;
    } else if (tag === 'c') {
      cell = attributes();
      column = cell.r ? columnOf(cell.r) : column + 1;
    } else if (tag === 'mergeCell') {
      book.budget.spendCells(1);
      merged.push(mergedCellAt(attributes().ref ?? ''));
    }
  }

  function onValue(value: string): void {
    const text = cellText(value, cell, book);
    if (!/\S/.test(text)) return;
    if (column < 0 || column > FILE_LIMITS.cells) refuseFile('damaged-workbook');
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  visitValues(part, 'c', onValue, onOpen);
  endRow();
  return spreadMerged(rows, merged, book.budget);
}

export function readWorkbook(parts: Map<string, Part>): Sheet[] {
  const index = parts.get('xl/workbook.xml') ?? refuseFile('other-format');
  const links = elementsOf(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const targets = new Map(links.map(({ Id, Target = '' }) => [Id, partName(Target)]));
  const strings: string[] = [];
  visitValues(parts.get('xl/sharedstrings.xml'), 'si', (text) => {
    if (strings.push(text) > FILE_LIMITS.cells) refuseFile('too-many-cells');
  });
  const is1904 = elementsOf(index, 'workbookPr').some(
    ({ date1904 }) => date1904 === '1' || date1904 === 'true',
  );
  const epoch = is1904 ? EPOCH_1904 : EPOCH_1900;
  const book = {
    strings,
    epoch,
    dateStyles: dateStylesOf(parts.get('xl/styles.xml')),
    budget: new RowBudget(),
  };

  const sheets = elementsOf(index, 'sheet');
  return sheets.flatMap((sheet): Sheet[] => {
    const link = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    const path = `xl/${targets.get(link)?.replace(/^xl\//, '')}`;
    if (path.includes('chartsheets/')) return [];
    const part = parts.get(path) ?? refuseFile('damaged-workbook');
    parts.delete(path);
    const name = unescapeXml(sheet.name ?? '');
    book.budget.spendText(name);
    const rows = rowsOf(part, sheets.length > 1 ? name : undefined, book);
    return rows.length > 0 ? [{ name, rows, epoch }] : [];
  });
}
