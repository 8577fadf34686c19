import '../../platform/testing/window.ts';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PARTS } from './parts/list.ts';

/** The stores that are not carried, and why. */
const LEFT_OUT = {
  'stikk.notices': 'Leave to send notices is given to one browser, which asks for itself',
  'stikk.invitation': "The operator's link is opened anew in the other browser",
  'stikk-clubs': 'Copies of what the server has, which are fetched again',
  'stikk.trail.': 'Each trail travels with its pad or text',
  watched: 'How far each table was watched here; elsewhere it is shown from the last own move',
  'stikk.followed.': 'Which pads this browser has shown to a club; noted anew where a pad arrives',
};

const STORE_MAKERS = ['platform/local-store.ts', 'platform/storage/database.ts'];
const SOURCES = readdirSync('src/web', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|testing\//.test(path))
  .filter((path) => !STORE_MAKERS.includes(path))
  .map((path) => ({ path, text: readFileSync(`src/web/${path}`, 'utf8') }));

it('carries every store of the app, or knowingly leaves it out', () => {
  const making = /\b(?:local(?:Store|Value|List)|lazyDatabase)(?:<[^(]*>)?\(\s*([^,]+),/g;
  const made = SOURCES.flatMap(({ text }) => [...text.matchAll(making)]);
  const names = made.map(([, name]) => name.replaceAll("'", ''));
  const known = [...PARTS.flatMap(({ stores }) => stores), ...Object.keys(LEFT_OUT)];
  expect(names.sort()).toEqual(known.sort());
});

it('finds no store that is made in another way', () => {
  const direct = /\b(localStorage|indexedDB)[.[]|\bopenDB\b|document\.cookie/;
  expect(SOURCES.filter(({ text }) => direct.test(text)).map(({ path }) => path)).toEqual([]);
});
