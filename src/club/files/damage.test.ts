import { expect, it } from 'vitest';
import { read } from './testing/reading.ts';
import { describeProblem } from './text/all.ts';

const GOOD = { date: '2020-02-02', game: 'hearts', winners: ['Bo'] };
const exported = (club) => JSON.stringify({ format: 'stikk-club', version: 2, ...club });
const withResult = (more) => exported({ results: [{ ...GOOD, ...more }] });
const SEATED = { players: ['Bo', 'Ib'], totals: [1, 2] };

it.each([
  [withResult({}).slice(0, -9), 'Filen er beskadiget. Der mangler noget'],
  [exported({}), 'Filen er beskadiget. Listen over resultater mangler'],
  [exported({ name: 5, results: [] }), 'Filen er beskadiget. Klubbens navn'],
  [exported({ aliases: [{}], results: [] }), 'Filen er beskadiget. Listen over tidligere navne'],
  ['{"games": [], "players": [], "plays": [{}]}', 'Filen er beskadiget. Listen over resultater'],
  [exported({ results: [null] }), 'Resultatet kan ikke læses. Der mangler noget'],
  [withResult({ date: '2020-02-30' }), 'Datoen mangler'],
  [withResult({ game: 'whist' }), 'Kortspillet mangler eller er ukendt.'],
  [withResult({ winners: [] }), 'Vinderen mangler'],
  [withResult({ ...SEATED, totals: [1, 'to'] }), 'Et pointtal er ikke et helt tal'],
  [withResult({ ...SEATED, winners: ['Åse'] }), 'En vinder er ikke blandt dem, der var med.'],
  [withResult({ ...SEATED, deals: [{ points: [1, 1] }] }), 'giver ikke slutstillingen.'],
])('says in Danish what is wrong with %s', (file, sentence) => {
  const [problem] = read(file).problems;
  const said = `${problem.place?.text} ${describeProblem(problem, 'da')}`;
  expect(said).toContain(sentence);
  expect(said).not.toMatch(/expected|invalid|JSON|hearts|winners|totals|\(/i);
});
