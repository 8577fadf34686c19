import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../words/language.ts';
import { EXAMPLE_RESULTS } from '../example.ts';
import { unifyNames } from '../names.ts';
import { clubPage } from '../page/page.ts';
import { byDate } from '../result.ts';
import { name, result, text } from './testing/awkward.ts';
import { accepted, problems, wins } from './testing/reading.ts';

const pageOf = (club, language = 'da') => clubPage(club, language, '2026-06-15');
const EXAMPLE = { name: 'Kløver & Co', about: 'Siden 2004.\n\nPå Ærø.', results: EXAMPLE_RESULTS };
const PAGE = pageOf(EXAMPLE);

it('reads a page back the same, whatever the names, the notes and the text', () => {
  const lines = fc.array(fc.oneof(text, fc.constantFrom('\r', '\r\n', '\n', '\t', '\x85', ' ')));
  const about = lines.map((pieces) => pieces.join('') || undefined);
  // Few days, so that the order within a day is tried across the games.
  const crowded = fc.tuple(result, fc.boolean()).map(([each, isMoved]) => {
    return isMoved ? { ...each, date: '2020-01-01' } : each;
  });
  const results = fc
    .array(crowded, { minLength: 1, maxLength: 8 })
    .map((given) => unifyNames(byDate(given)));
  const clubs = fc.record({ name: fc.option(name), about, results });
  const readsBack = fc.property(clubs, fc.constantFrom(...LANGUAGES), (club, language) => {
    const { name, about, results } = accepted(Buffer.from(pageOf(club, language)));
    expect({ name, about, results }).toEqual({ ...club });
  });
  fc.assert(readsBack, { seed: 11, numRuns: 100 });
});

function archived(page) {
  const quoted = [...Buffer.from(page.replaceAll('\n', '\r\n'))].map((byte) =>
    byte > 126 || byte === 61 ? `=${byte.toString(16).toUpperCase()}` : String.fromCharCode(byte),
  );
  return [
    'From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;',
    '\ttype="text/html";\r\n\tboundary="--B--"\r\n\r\n----B--\r\nContent-Type: text/html',
    'Content-Transfer-Encoding: quoted-printable\r\nContent-Location: file:///a.html\r\n',
    quoted.join('').replaceAll('page=3D', 'pa=\r\nge=3D'),
    '----B----\r\n',
  ].join('\r\n');
}

it.each([
  ['as it is', PAGE],
  ['with Windows’ line ends, as UTF-16', Buffer.from(PAGE.replaceAll('\n', '\r\n'), 'utf16le')],
  ['indented', PAGE.replace(/(<bdi[^>]*>)([^<]*)/g, '$1\n    $2\n  ')],
  [
    'with no quotation marks or end tags',
    PAGE.replace(/="([\w-]+)"/g, '=$1').replace(/<\/li>/g, ''),
  ],
  ['inside another page', `<p class="result">1-1-2020 Bo</p>${PAGE}<p class="result">Kontakt</p>`],
  ['as a single file', archived(PAGE)],
])('reads the page %s, and assumes nothing', (_, saved) => {
  expect(accepted(saved)).toMatchObject({ ...EXAMPLE, assumptions: [] });
});

it('reads what the page shows, when the club has mended it by hand', () => {
  const mended = PAGE.replace(/(day">)11-01-2025(.*?)RTP/, '$112-01-2025$2Rita');
  expect(wins(mended).at(-1)).toBe('2025-01-12 Rita');
});

it('refuses a page that is cut off, wrong or from a later version', () => {
  const cut = PAGE.slice(0, PAGE.indexOf('<h4>2012'));
  expect(problems(cut)).toEqual(['damaged-page']);
  expect(problems(cut + '<b>'.repeat(100_000))).toEqual(['damaged-page']);
  expect(problems(PAGE.replace('day">28-03', 'day">30-02'))).toEqual(['1 bad-json-result']);
  expect(problems(PAGE.replace('stikk-page="1"', 'stikk-page="2"'))).toEqual(['later-version']);
  expect(problems(pageOf({ name: 'Ny', results: [] }))).toEqual(['no-results']);
});

// This sample is never made anew: pages like it stand on clubs' sites.
it('reads the fixed sample of version-1', () => {
  const sample = readFileSync(new URL('testing/page-version-1.txt', import.meta.url));
  const { name, about, results } = accepted(sample);
  expect([name, about]).toEqual(['Klubben', 'Hver fredag.\nPå Ærø.']);
  expect(results).toEqual([
    { date: '1990-01-01', yearOnly: true, game: 'hearts', winners: ['Bo', 'Åse'] },
    { date: '2004-03-28', game: 'sproyte', winners: ['Åse'], withBots: true },
    {
      date: '2004-03-28',
      game: 'hearts',
      winners: ['Bo'],
      players: ['Bo', 'Ib'],
      totals: [-4, 26],
      deals: [{ points: [-4, 26], moon: 0 }],
      rules: { target: 26 },
      note: 'Hos <Ib>',
    },
  ]);
});
