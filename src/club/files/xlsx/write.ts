// Writes a workbook of one sheet. Text is stored as text, so nothing in it can be a formula.
import { strToU8, zipSync } from 'fflate';
import { EPOCH_1900 } from '../common/written-dates.ts';
import { escapeCell } from './xml.ts';

export type Cell = string | number | undefined;

export interface ColumnStyle {
  readonly title: string;
  /** In characters. */
  readonly width: number;
  /** Its cells are days, as `YYYY-MM-DD`. */
  readonly isDate?: boolean;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const MS_A_DAY = 86_400_000;
/** Excel believes in 29 February 1900, so its numbers are wrong before this day. */
const FIRST_NUMBERED_DAY = '1900-03-01';

const STYLE = { date: 1, heading: 2, text: 3 };
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="14" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
<Override PartName="/xl/sharedStrings.xml" ContentType="${CONTENT}.sharedStrings+xml"/>
</Types>`;

const FROZEN_HEADINGS = `<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>`;

function linksTo(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([type, target], place) =>
      `<Relationship Id="rId${place + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`;
}

function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** Fills `strings` with each text and its number. */
function sheetOf(
  columns: readonly ColumnStyle[],
  rows: readonly Cell[][],
  strings: Map<string, number>,
): string {
  function cellOf(cell: Cell, column: number, line: number): string {
    if (cell === undefined) return '';
    const start = `<c r="${lettersOf(column)}${line}"`;
    if (typeof cell === 'number') return `${start}><v>${cell}</v></c>`;
    if (line > 1 && columns[column]?.isDate && cell >= FIRST_NUMBERED_DAY) {
      return `${start} s="${STYLE.date}"><v>${(Date.parse(cell) - EPOCH_1900) / MS_A_DAY}</v></c>`;
    }
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return `${start} s="${line === 1 ? STYLE.heading : STYLE.text}" t="s"><v>${strings.get(cell)}</v></c>`;
  }

  const widths = columns.map(
    ({ width }, place) =>
      `<col min="${place + 1}" max="${place + 1}" width="${width}" customWidth="1"/>`,
  );
  const lines = [columns.map(({ title }) => title), ...rows].map((cells, place) => {
    const written = cells.map((cell, column) => cellOf(cell, column, place + 1));
    return `<row r="${place + 1}">${written.join('')}</row>`;
  });
  const body = `<cols>${widths.join('')}</cols><sheetData>${lines.join('')}</sheetData>`;
  return `<worksheet ${MAIN}>${FROZEN_HEADINGS}${body}</worksheet>`;
}

export function writeWorkbook(
  name: string,
  columns: readonly ColumnStyle[],
  rows: readonly Cell[][],
): Uint8Array<ArrayBuffer> {
  const strings = new Map<string, number>();
  const sheet = sheetOf(columns, rows, strings);
  const texts = [...strings.keys()].map(
    (text) => `<si><t xml:space="preserve">${escapeCell(text)}</t></si>`,
  );
  const sheets = `<sheets><sheet name="${escapeCell(name)}" sheetId="1" r:id="rId1"/></sheets>`;
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': linksTo({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}">${sheets}</workbook>`,
    'xl/_rels/workbook.xml.rels': linksTo({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
      sharedStrings: 'sharedStrings.xml',
    }),
    'xl/styles.xml': STYLES,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${texts.join('')}</sst>`,
    'xl/worksheets/sheet1.xml': sheet,
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)]);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}
