import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../words/language.ts';
import { EXAMPLE_RESULTS } from '../example.ts';
import { clubPage } from './page.ts';

const TODAY = '2025-06-15';
const pageOf = (results, more = {}, language = 'en') =>
  clubPage({ name: 'Klubben', results, ...more }, language, TODAY);
const won = (date, winners, more = {}) => ({ date, game: 'hearts', winners, ...more });
const elementsOf = (page) => DomUtils.findAll(() => true, parseDocument(page).children);
const textOf = (element) => DomUtils.textContent(element).replace(/\s+/g, ' ').trim();

/** The text of each element with the class, or of each such tag within those. */
function shown(page, className, tag) {
  const found = elementsOf(page).filter(({ attribs }) =>
    attribs.class?.split(' ').includes(className),
  );
  const cellsOf = (element) => DomUtils.getElementsByTagName(tag, element);
  return (tag ? found.flatMap(cellsOf) : found).map(textOf);
}

it('shows the real club’s figures', () => {
  const page = pageOf(EXAMPLE_RESULTS);
  expect(shown(page, 'summary')).toEqual([
    'Hearts 55 matches 28-03-2004 to 11-01-2025 Latest winner RTP',
  ]);
  expect(shown(page, 'shares', 'td').join()).toBe('56 %,31,18 %,10,18 %,10,7 %,4');
  expect(shown(page, 'legend', 'li')).toEqual(['SAC 31', 'FFJ 10', 'LMD 10', 'RTP 4']);
  expect(shown(page, 'honours', 'li').slice(0, 2)).toEqual([
    '2025 RTP won 1 of 1, leading so far',
    '2024 LMD and SAC won 1 of 2',
  ]);
  expect(shown(page, 'result')).toHaveLength(55);
  expect(shown(page, 'result')[0]).toBe('11-01-2025 RTP');
  expect(page).toContain('aria-label="2012: 1, 2019: 2, 2025: 1"');
});

it.each(LANGUAGES)('is small, and runs, fetches and links to nothing, in %s', (language) => {
  const page = pageOf(EXAMPLE_RESULTS, {}, language);
  expect(Buffer.byteLength(page)).toBeLessThan(30_000);
  expect(page).toContain(`<html lang="${language}">`);
  expect(page).not.toMatch(/<script|<link|href|src=|url\(|@import|https?:|\sstyle=|\son\w+=/i);
});

it('keeps names, notes and the club’s text as text', () => {
  const shapeWith = (text) => {
    const details = { players: [text, 'Ib'], totals: [1, 2], note: text, rules: { [text]: text } };
    const results = [won('2020-01-02', [text], details), won('2023-01-02', [text, 'Ib'])];
    const page = pageOf(results, { name: text, about: text });
    expect(shown(page, 'club-text')).toEqual([text]);
    return elementsOf(page).map(({ name, attribs }) => [name, ...Object.keys(attribs)].join());
  };
  expect(shapeWith('"></title></style><img src=x>&lt;')).toEqual(shapeWith('A plain name'));
});

it('leaves out earlier names', () => {
  const aliases = [{ from: 'Søren Andersen', to: 'SAC' }];
  expect(pageOf(EXAMPLE_RESULTS, { aliases })).toBe(pageOf(EXAMPLE_RESULTS));
});

it('counts each game apart, a shared win for each, and no match with bots', () => {
  const page = pageOf([
    won('2021-03-04', ['Ib'], { game: 'sproyte', withBots: true }),
    won('2020-01-01', ['Bo', 'Åse'], { yearOnly: true }),
    won('2020-05-06', ['Bo'], { players: ['Bo', 'Ib'], totals: [-3, 101], note: 'Hos Ib' }),
    won('2022-07-08', ['Robot'], { withBots: true }),
  ]);
  expect(shown(page, 'summary')).toEqual([
    'Hearts 2 matches 2020 to 06-05-2020 Latest winner Bo Not counted: 1 match with bots.',
    'Sprøyte Not counted: 1 match with bots.',
  ]);
  expect(shown(page, 'shares', 'td').join()).toBe('100 %,2,50 %,1,0 %,0');
  expect(shown(page, 'result')).toEqual([
    '08-07-2022 Robot With bots',
    '06-05-2020 Bo Bo −3, Ib 101 · Hos Ib',
    '2020 Bo and Åse',
    '04-03-2021 Ib With bots',
  ]);
});

it('has no chart of nothing', () => {
  expect(shown(pageOf([]), 'panel')).toEqual(['No results yet.']);
  const single = pageOf(EXAMPLE_RESULTS.slice(0, 1), { name: null });
  expect(shown(single, 'panel', 'h3')).toEqual(['Who wins', 'Champion of the year', 'The winners']);
  expect(single).toContain('<h1>The club’s results</h1>');
});

it('lists a large club whole, but draws six players and folds the earlier results', () => {
  const dayOf = (place) => new Date(Date.UTC(2000, 0, place)).toISOString().slice(0, 10);
  const results = Array.from({ length: 2000 }, (_, place) => won(dayOf(place), [`P${place % 40}`]));
  const page = pageOf(results);
  expect(shown(page, 'shares', 'bdi')).toHaveLength(40);
  expect(shown(page, 'legend', 'li')).toHaveLength(6);
  expect(shown(page, 'list', 'summary')).toEqual(['Earlier results (1,940)']);
  expect(shown(page, 'result')).toHaveLength(2000);
});
