import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { FILE_LIMITS, MEGABYTE } from '../common/findings.ts';
import { accepted, problems, read, wins, workbookOf } from '../testing/reading.ts';

const BO = '<c t="inlineStr"><is><t>Bo</t></is></c>';
const dateCell = (day) => ({ value: new Date(day), format: 'dd/mm/yyyy' });

describe('a workbook', () => {
  it('from another program is read sheet by sheet', async () => {
    const bytes = await writeXlsx([
      { sheet: 'Om', data: [['Velkommen']] },
      {
        sheet: 'Hjerterfri',
        data: [
          ['Klubben'],
          [],
          [null, 'Dato', 'Vinder'],
          [null, dateCell('2004-03-28'), 'Bo & Åse'],
        ],
      },
      {
        sheet: 'Sprøyte',
        data: [
          ['Dato', 'Bo', 'Åse'],
          ['13.06.2004', 0, 12],
        ],
      },
    ]).toBuffer();
    const { results, assumptions } = accepted(bytes);
    expect(results).toMatchObject([
      { date: '2004-03-28', game: 'hearts', winners: ['Bo', 'Åse'] },
      { date: '2004-06-13', game: 'sproyte', winners: ['Åse'], totals: [0, 12] },
    ]);
    expect(assumptions.find(({ code }) => code === 'sheets-skipped').examples).toEqual(['Om']);
  });

  it('has its problems placed by sheet and row', async () => {
    const data = [['Dato', 'Vinder'], [], ['30-02-2020', 'Bo']];
    const bytes = await writeXlsx([
      { sheet: 'A', data: [['x']] },
      { sheet: 'B', data },
    ]).toBuffer();
    expect(read(bytes).problems[0].place).toEqual({ sheet: 'B', line: 3, text: '30-02-2020; Bo' });
  });

  it.each(['0', '1'])('counts days from 1904 if it says so (style %s)', (style) => {
    const row = `<row><c s="${style}"><v>36612.99</v></c>${BO}</row>`;
    expect(wins(workbookOf(row, { properties: '<workbookPr date1904="1"/>' }))).toEqual([
      '2004-03-28 Bo',
    ]);
    expect(wins(workbookOf(row))).toEqual(['2000-03-27 Bo']);
  });

  it('gives the values of formulas, and rich text as one', () => {
    const strings = '<si><r><t>Anne </t></r><r><t>M&#229;</t></r><rPh><t>x</t></rPh></si>';
    const row =
      '<x:row><x:c s="1"><x:f>A1+1</x:f><x:v>38074</x:v></x:c><x:c t="s"><x:v>0</x:v></x:c></x:row>';
    expect(wins(workbookOf(row, { strings }))).toEqual(['2004-03-28 Anne Må']);
  });

  it('is refused if it is cut short, or is another kind of zip', () => {
    const bytes = workbookOf(`<row><c s="1"><v>38074</v></c>${BO}</row>`);
    expect(problems(bytes.subarray(0, -40))).toEqual(['damaged-workbook']);
    expect(problems(workbookOf('<row><c>'))).toEqual(['damaged-workbook']);
    expect(problems(zipSync({ 'content.xml': strToU8('<a/>') }))).toEqual(['other-format']);
  });

  it('is refused if far cells or one long text would fill the memory', () => {
    expect(problems(workbookOf('<row><c r="XFD1"><v>1</v></c></row>'.repeat(300)))).toEqual([
      'too-many-cells',
    ]);
    const strings = `<si><t>${'a'.repeat(500_000)}</t></si>`;
    const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(300);
    expect(problems(workbookOf(rows, { strings }))).toEqual(['unpacks-too-large']);
  });

  it('is refused if it unpacks too large, whatever size it claims', () => {
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    const sheet = new ZipDeflate('xl/worksheets/a.xml', { level: 1 });
    zip.add(sheet);
    const blank = new Uint8Array(MEGABYTE);
    for (let size = 0; size <= FILE_LIMITS.unpackedBytes; size += MEGABYTE) sheet.push(blank);
    sheet.push(new Uint8Array(), true);
    zip.end();
    const bytes = Buffer.concat(pieces);
    expect(problems(bytes)).toEqual(['unpacks-too-large']);

    const claimedSize = bytes.lastIndexOf('PK\x01\x02') + 24;
    expect(bytes.readUInt32LE(claimedSize)).toBeGreaterThan(FILE_LIMITS.unpackedBytes);
    bytes.writeUInt32LE(100, claimedSize);
    expect(problems(bytes)).toEqual(['unpacks-too-large']);
  });
});
