import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../words/language.ts';
import { resultSchema } from '../schema.ts';
import { FILE_LIMITS } from './common/findings.ts';
import { accepted, problems, read, wins } from './testing/reading.ts';
import { describeProblem, placeOf } from './text/all.ts';

const TEXT = 'Dato;Vinder\n2020-01-01;Åse & Søren & Kjær';
const EXPECTED = ['2020-01-01 Åse+Søren+Kjær'];

function encoded(Å, ø, æ) {
  return Uint8Array.from(TEXT, (letter) => ({ Å, ø, æ })[letter] ?? letter.charCodeAt(0));
}

describe('text', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['Windows-1252', encoded(0xc5, 0xf8, 0xe6)],
    ['Mac Roman', encoded(0x81, 0xbf, 0xbe)],
    ['code page 850', encoded(0x8f, 0x9b, 0x91)],
  ])('is read in %s', (_, bytes) => {
    expect(wins(bytes)).toEqual(EXPECTED);
  });

  it('has the letters that Windows-1252 adds to Latin-1', () => {
    expect(wins(Buffer.from('2020-01-01;\x8aime O\x92Neil', 'latin1'))).toEqual([
      '2020-01-01 Šime O’Neil',
    ]);
  });

  it('may mix UTF-8 with Windows-1252', () => {
    const bytes = Buffer.concat([
      Buffer.from('2020-01-01;Åse\n'),
      Buffer.from('2020-01-02;Åse', 'latin1'),
    ]);
    expect(wins(bytes)).toEqual(['2020-01-01 Åse', '2020-01-02 Åse']);
  });
});

describe('a file', () => {
  it.each([
    ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', 'old-excel'],
    ['%PDF-1.7', 'other-format'],
    ['{\\rtf1 28-03-2004 Bo}', 'other-format'],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'other-format'],
    ['PK\x03\x04 and no more', 'damaged-workbook'],
    ['', 'no-results'],
    ['{"format": "stikk-club", "vers', 'damaged-json'],
    ['[{"date": "2020-01-01"}]', 'foreign-json'],
    ['{"format": "stikk-club", "version": 3, "games": []}', 'later-version'],
    [
      '{"format": "stikk-club", "version": 1, "results": [{"date": "2020-02-30"}]}',
      '1 bad-json-result',
    ],
  ])('that begins %j is refused', (content, problem) => {
    expect(problems(Buffer.from(content, 'latin1'))).toEqual([problem]);
  });

  it('is refused past its limits', () => {
    expect(problems(new Uint8Array(FILE_LIMITS.bytes + 1))).toEqual(['too-large']);
    expect(problems(`Dato;Navn\n${'1-1-20;A\n'.repeat(100_001)}`)).toEqual(['too-many-results']);
    expect(problems('1-1-20 A '.repeat(100_001))).toEqual(['too-many-results']);
    expect(problems('a\n'.repeat(FILE_LIMITS.lines + 1))).toEqual(['too-many-cells']);
  });

  it('has only its first problems listed, each with a short text', () => {
    const { problems: found } = read(`30-02-2020 ${'B'.repeat(500)}\n`.repeat(200));
    expect(found).toHaveLength(FILE_LIMITS.problems);
    expect(found[0].place.text).toHaveLength(121);
  });

  it('may hold its results in any order, and gives them oldest first', () => {
    const { results } = accepted('2020-01-02 B\n2020-01-03 C\n2020-01-04 D\n2020-01-01 A');
    expect(results.flatMap(({ winners }) => winners)).toEqual(['A', 'B', 'C', 'D']);
  });
});

it('gives only results that the server accepts, whatever the cells hold', () => {
  const cell = fc.constantFrom(
    '',
    'Bo',
    'bo',
    'Bo & Ib',
    '5',
    '-0',
    '1e+99',
    '100001',
    '1,5',
    '\ud800',
    '{',
    '[]',
    'x'.repeat(61),
  );
  const head = fc.constantFrom(
    'Dato;Bo;Ib;Vinder;Note',
    'Dato;Bo;Ib;bo',
    'Dato;Spiller 1;Point 1;Spiller 2;Point 2',
    'Dato;Vinder;Spillere;Runder;Regler',
    '',
  );
  const rows = fc.array(fc.array(cell, { maxLength: 4, minLength: 1 }), {
    minLength: 1,
    maxLength: 2,
  });
  let checked = 0;
  const isValid = fc.property(head, rows, (first, rest) => {
    const text = [first, ...rest.map((cells) => `1-2-20;${cells.join(';')}`)].join('\n');
    for (const result of read(text).results ?? []) {
      expect(resultSchema.parse(result)).toEqual(result);
      checked++;
    }
  });
  fc.assert(isValid, { seed: 3, numRuns: 1500 });
  expect(checked).toBeGreaterThan(50);
});

it.each(LANGUAGES)('names the line and the fault in %s', (language) => {
  const [problem] = read('13-01-2020 Bo\n30-02-2020 Åse').problems;
  expect(placeOf(problem, language)).toMatch(/^Linj?e 2$/);
  expect(describeProblem(problem, language)).toContain('30-02-2020');
});
