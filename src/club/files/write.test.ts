import fc from 'fast-check';
import readXlsx from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { cleanName, nameKey } from '../../input/names.ts';
import { LANGUAGES } from '../../words/language.ts';
import { EXAMPLE_RESULTS } from '../example.ts';
import { unifyNames } from '../names.ts';
import { byDate } from '../result.ts';
import { accepted } from './testing/reading.ts';
import { FILE_FORMATS, writeClubFile } from './write.ts';

const AWKWARD = [
  '=1+1',
  '+45',
  '-Bo',
  '@Bo',
  "'=1",
  "'Bo",
  'Bo & Co',
  'Far og mor',
  'A/S',
  'Hansen, Bo',
  'Bo "Bamse"',
  '"',
  '-',
  '?',
  '007',
  'a;b',
  '28-03-2004',
  'Dato',
  'Sum',
  'Sprøyte',
  'og',
  '#REF!',
  '_x0041_',
  '<b>',
  '<b>Bo</b>&nbsp;',
  '[32mBo',
  '**Bo',
  'null',
  '🂡',
  'Opdateret',
  '〃',
  'Vinder',
  '1990',
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ maxLength: 12 }),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
const name = text.map(cleanName).filter(Boolean);
const note = fc
  .array(text, { minLength: 1, maxLength: 3 })
  .map((lines) => lines.join('\n'))
  .filter((written) => written.trim() !== '');
const date = fc.date({
  min: new Date('1900-01-01'),
  max: new Date('2199-12-31'),
  noInvalidDate: true,
});

const result = fc
  .record({
    date: date.map((moment) => moment.toISOString().slice(0, 10)),
    game: fc.constantFrom('hearts', 'sproyte'),
    names: fc.uniqueArray(name, { minLength: 2, maxLength: 5, selector: nameKey }),
    winners: fc.integer({ min: 1, max: 2 }),
    points: fc.array(fc.integer({ min: -200, max: 200 }), { minLength: 5, maxLength: 5 }),
    depth: fc.integer({ min: 0, max: 3 }),
    note: fc.option(note),
    withBots: fc.boolean(),
    yearOnly: fc.boolean(),
  })
  .map(({ date, game, names, winners, points, depth, note, withBots, yearOnly }) => {
    const totals = points.slice(0, names.length);
    return {
      ...(yearOnly ? { date: `${date.slice(0, 4)}-01-01`, yearOnly } : { date }),
      game,
      winners: names.slice(0, winners),
      ...(depth > 0 && { players: names }),
      ...(depth > 1 && { totals }),
      ...(depth > 2 && {
        deals: [{ points: totals, moon: 0 }],
        rules: { target: 50, moon: 'add' },
      }),
      ...(note && { note }),
      ...(withBots && { withBots }),
    };
  });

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
