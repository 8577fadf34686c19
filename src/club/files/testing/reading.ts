import { strToU8, zipSync } from 'fflate';
import { EXAMPLE_RESULTS } from '../../example.ts';
import { readClubFile } from '../read.ts';

const TODAY = '2026-06-15';

export function read(source, options = {}) {
  return readClubFile(source, { today: TODAY, ...options });
}

export function accepted(source, options) {
  const reading = read(source, options);
  if (!reading.ok) throw new Error(JSON.stringify(reading.problems));
  return reading;
}

/** Each result as "2004-03-28 Bo+Åse". */
export function wins(source, options) {
  return accepted(source, options).results.map(
    ({ date, winners }) => `${date} ${winners.join('+')}`,
  );
}

export function assumed(source, options) {
  return accepted(source, options).assumptions.map(({ code }) => code);
}

/** Each problem as "3 missing-date". */
export function problems(source, options) {
  const found = read(source, options).problems ?? [];
  return found.map(({ code, place }) => (place ? `${place.line} ${code}` : code));
}

/** The example club as a browser copies it from a page with two pairs of columns. */
export function webPage() {
  const cells = EXAMPLE_RESULTS.map(
    ({ date, winners }) => `${date.split('-').reverse().join('-')} ${winners[0]}`,
  );
  const list = cells.map((cell, place) => (place % 2 === 0 ? `  ${cell}` : `${cell}\n`)).join('');
  const shares = ['FFJ18%', 'LMD18%', 'RTP7%', 'SAC56%'].join('\n');
  return `Opdateret 12-01-2025\n\nSpil\n55\n\nNavn Pct.\n${shares}\n\nDato Spiller Dato Spiller\n${list}\n`;
}

/** A workbook of one sheet, from the XML of its rows. */
export function workbookOf(rows, { properties = '', strings = '' } = {}) {
  const parts = {
    'xl/workbook.xml': `<workbook>${properties}<sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': '<r><Relationship Id="a" Target="/xl/worksheets/a.xml"/></r>',
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/worksheets/a.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
