import fc from 'fast-check';
import readXlsx from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../words/language.ts';
import { EXAMPLE_RESULTS } from '../example.ts';
import { unifyNames } from '../names.ts';
import { byDate } from '../result.ts';
import { result } from './testing/awkward.ts';
import { accepted } from './testing/reading.ts';
import { FILE_FORMATS, writeClubFile } from './write.ts';

function clubOf(results) {
  return { name: 'Klubben', aliases: [{ from: 'B', to: 'Bo' }], results };
}

describe.each(FILE_FORMATS)('an export as %s', (format) => {
  it('reads back the same, whatever the names and notes', () => {
    const clubs = fc.array(result, { minLength: 1, maxLength: 5 });
    const readsBack = fc.property(clubs, fc.constantFrom(...LANGUAGES), (given, language) => {
      const results = unifyNames(byDate(given));
      expect(accepted(writeClubFile(clubOf(results), format, language)).results).toEqual(results);
    });
    fc.assert(readsBack, { seed: 3, numRuns: 150 });
  });

  it('keeps the order within a day', () => {
    expect(accepted(writeClubFile(clubOf(EXAMPLE_RESULTS), format, 'da')).results).toEqual(
      EXAMPLE_RESULTS,
    );
  });
});

const SHARP = clubOf([
  {
    date: '2004-03-28',
    game: 'hearts',
    winners: ['=1+1'],
    players: ['=1+1', 'Åse'],
    totals: [-4, 100],
    note: '@home',
  },
]);

it('writes CSV for Danish Excel, with no formula in it', () => {
  expect(Buffer.from(writeClubFile(SHARP, 'csv', 'da')).toString()).toBe(
    '\ufeffDato;Vinder;Kortspil;Spiller 1;Point 1;Spiller 2;Point 2;Note\r\n' +
      "2004-03-28;'=1+1;Hjerterfri;'=1+1;-4;Åse;100;'@home\r\n",
  );
});

it('writes a workbook in which another reader finds dates, numbers and text', async () => {
  const [{ sheet, data }] = await readXlsx(Buffer.from(writeClubFile(SHARP, 'xlsx', 'en')));
  expect(sheet).toBe('Results');
  expect(data[1]).toEqual([
    new Date('2004-03-28'),
    '=1+1',
    'Hearts',
    '=1+1',
    -4,
    'Åse',
    100,
    '@home',
  ]);
});

it('writes JSON with a version, the name and the earlier names', () => {
  const bytes = writeClubFile(SHARP, 'json', 'en');
  expect(JSON.parse(Buffer.from(bytes).toString())).toEqual({
    format: 'stikk-club',
    version: 1,
    ...SHARP,
  });
  expect(accepted(bytes)).toMatchObject(SHARP);
});

it('writes version 2 only for a club with a text, or a result that knows only its year', () => {
  const versionOf = (club) => JSON.parse(Buffer.from(writeClubFile(club, 'json', 'en'))).version;
  const old = { date: '1990-01-01', yearOnly: true, game: 'hearts', winners: ['Bo'] };
  expect(versionOf({ ...SHARP, about: '' })).toBe(1);
  expect(versionOf(clubOf([old]))).toBe(2);
  const described = { ...SHARP, about: 'Siden 1990.\n\n<b>Alle</b> er velkomne.' };
  expect(versionOf(described)).toBe(2);
  expect(accepted(writeClubFile(described, 'json', 'en'))).toMatchObject(described);
});

// These samples are never made anew: files like them lie in people's drawers.
it('reads the fixed sample of version-1', () => {
  const sample = `{"format":"stikk-club","version":1,"name":"Klubben","aliases":[{"from":"B","to":"Bo"}],"results":[
{"date":"2004-03-28","game":"hearts","winners":["Bo"],"players":["Bo","Ib"],"totals":[4,101]}
]}`;
  expect(accepted(sample)).toMatchObject(
    clubOf([{ date: '2004-03-28', winners: ['Bo'], players: ['Bo', 'Ib'], totals: [4, 101] }]),
  );
});

it('reads the fixed sample of version-2', () => {
  const sample = `{"format":"stikk-club","version":2,"name":"Klubben","about":"Hver fredag.","aliases":[],"results":[
{"date":"1990-01-01","yearOnly":true,"game":"sproyte","winners":["Bo"]}
]}`;
  expect(accepted(sample)).toMatchObject({
    about: 'Hver fredag.',
    results: [{ date: '1990-01-01', yearOnly: true, game: 'sproyte', winners: ['Bo'] }],
  });
});
