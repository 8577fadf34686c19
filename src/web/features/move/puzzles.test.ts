import './testing/globals.ts';
import { expect, it, vi } from 'vitest';
import { addTries, allTries } from '../practice/tries.ts';
import { fileOf, newBrowser } from './testing/browsers.ts';

vi.mock('../../platform/services.ts', () => import('./testing/services.ts'));

/** As version 1 stores it. */
const STORED = { 'stikk.puzzle.4021-0-17': { version: 1, tries: { '2027-01-02': false } } };

it('joins the tries of two browsers, and lets a day’s first answer stand', async () => {
  const old = newBrowser({ stored: STORED });
  addTries('4021-0-17', { '2027-01-02': true, '2027-01-03': true });
  const file = await old.save();
  const fresh = newBrowser();
  addTries('4021-0-17', { '2027-01-03': false });
  await fresh.load(file);
  expect(allTries()).toEqual({ '4021-0-17': { '2027-01-02': false, '2027-01-03': false } });
});

it('takes no tries that it could not have stored', async () => {
  const record = { version: 1, tries: { '2027-01-02': true } };
  const puzzles = [
    { id: '__proto__', record },
    { id: '1-0-1', record: { version: 1, tries: { a: 1 } } },
    7,
  ];
  await newBrowser().load(await fileOf({ puzzles }));
  expect(allTries()).toEqual({});
});
