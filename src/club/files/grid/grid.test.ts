import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { accepted, problems, wins, workbookOf } from '../testing/reading.ts';
import { odsOf, odsRows, xlsxRows } from '../testing/shapes.ts';

describe('a saved web page', () => {
  it('is read with its entities, merged cells and old encoding, and without its scripts', () => {
    const page = `<!-- saved --><html><meta charset=windows-1252><script>"<td>1-1-2001 X"</script>
      <h1>Spr&oslash;yte</h1><table><tr><td><a href=/>Hjem</a><td>
      <table><tr><th>Vinder<th>Dato
      <tr><td><font>Bj\xf8rn<td rowspan="2">13.02.2003<tr><td>Gro<br>&Aring;ge</table></table>`;
    expect(accepted(Buffer.from(page, 'latin1')).results).toEqual([
      { date: '2003-02-13', game: 'sproyte', winners: ['Bjørn'] },
      { date: '2003-02-13', game: 'sproyte', winners: ['Gro', 'Åge'] },
    ]);
  });

  it('may have a list and no table', () => {
    const page = '<!doctype html><h2>2003</h2><ul><li>13. februar: Gro<li>2. mai: Leif</ul>';
    expect(wins(page)).toEqual(['2003-02-13 Gro', '2003-05-02 Leif']);
  });

  it('is refused past the limits', () => {
    expect(problems(`<table>${'<td colspan=250>'.repeat(17_000)}`)).toEqual(['too-many-cells']);
    expect(problems(`<html>${'<b>'.repeat(200_000)}`)).toEqual(['no-results']);
  });
});

describe('an OpenDocument spreadsheet', () => {
  const cell = (attributes, inside = '') =>
    `<table:table-cell ${attributes}>${inside}</table:table-cell>`;
  const row = (cells, repeats = 1) =>
    `<table:table-row table:number-rows-repeated="${repeats}">${cells}</table:table-row>`;

  it('gives dates by their value, and repeats rows, but leaves out comments', () => {
    const date = cell('office:value-type="date" office:date-value="2003-02-13T19:00:00"');
    const comment = '<office:annotation><text:p>Tjek</text:p></office:annotation>';
    const name = cell('', `${comment}<text:p>Anne<text:s/>Marie</text:p>`);
    const empty = row(cell('table:number-columns-repeated="16384"'), 1_000_000);
    const rows = odsRows([['Dato', 'Vinder']]) + row(date + name, 2) + empty;
    expect(wins(odsOf({ Ark1: rows }))).toEqual(Array(2).fill('2003-02-13 Anne Marie'));
  });

  it('is refused if its repeats would fill the memory', () => {
    const wide = cell('table:number-columns-repeated="999999999"', '<text:p>1</text:p>');
    const tall = row(cell('', '<text:p>1</text:p>'), 999_999_999);
    expect(problems(odsOf({ A: row(wide) }))).toEqual(['too-many-cells']);
    expect(problems(odsOf({ A: tall }))).toEqual(['too-many-cells']);
  });
});

it('spreads a merged cell of a workbook over its rows', () => {
  const grid = [
    ['Dato', 'Vinder', 'Note'],
    ['13.02.2003', 'Gro', 'Hytta'],
    ['14.02.2003', 'Leif'],
  ];
  const parts = unzipSync(workbookOf(''));
  const merges = '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>';
  parts['xl/worksheets/a.xml'] = strToU8(`<worksheet>${xlsxRows(grid)}${merges}</worksheet>`);
  expect(accepted(zipSync(parts)).results.map(({ note }) => note)).toEqual(['Hytta', 'Hytta']);
});

describe('an export of BG Stats', () => {
  const play = (gameRefId, scores, more) => ({
    playDate: '2021-05-14 23:40:00',
    gameRefId,
    playerScores: scores.map((score, at) => ({ playerRefId: at, score, winner: at === 1 })),
    ...more,
  });
  const exported = (plays) =>
    JSON.stringify({
      games: ['Hearts', 'Azul'].map((name, id) => ({ id, name })),
      players: ['Gro', 'Far og mor'].map((name, id) => ({ id, name })),
      plays,
    });

  it('gives the plays of our games, and counts the others', () => {
    const plays = [
      play(0, ['101', '7'], { comments: 'Tett' }),
      play(0, ['', null]),
      play(0, ['1', '2'], { ignored: true }),
      play(1, ['3.5', '9']),
    ];
    const { results, assumptions } = accepted(exported(plays));
    const players = ['Gro', 'Far og mor'];
    const common = { date: '2021-05-14', game: 'hearts', winners: ['Far og mor'], players };
    expect(results).toEqual([{ ...common, totals: [101, 7], note: 'Tett' }, common]);
    expect(assumptions).toContainEqual(
      expect.objectContaining({ code: 'other-games-skipped', count: 1, examples: ['Azul'] }),
    );
  });

  it('is refused if a play points at nothing, or is malformed', () => {
    expect(problems(exported([play(5, ['1', '2'])]))).toEqual(['damaged-json']);
    expect(problems(exported([{ playDate: 3 }]))).toEqual(['damaged-json']);
  });
});
