import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sumBySeat } from '../../engine/seats.ts';
import { resultSchema } from '../schema.ts';
import { COLUMN_ROLES } from './common/roles.ts';
import { accepted, read } from './testing/reading.ts';
import { GRID_FORMATS, SHAPES, SHEET_WORDS } from './testing/shapes.ts';

const NAMES = ['Gro', 'Leif', 'Anne Marie', 'Ørjan', 'Maj', 'Tor', 'JP', 'Mormor'];
const MS_A_DAY = 86_400_000;

/** The 26 points of a deal, cut in four and handed out from any seat. */
const deal = fc
  .tuple(fc.array(fc.nat(26), { minLength: 3, maxLength: 3 }), fc.nat(3))
  .map(([cuts, turn]) => {
    const ends = [0, ...cuts.toSorted((a, b) => a - b), 26];
    return [0, 1, 2, 3].map((seat) => ends[((seat + turn) % 4) + 1] - ends[(seat + turn) % 4]);
  });
const deals = fc
  .array(fc.noBias(deal), { minLength: 8, maxLength: 12 })
  .filter((all) => new Set(sumBySeat(all, 4)).size === 4);
const daysLater = fc.constantFrom(0, 7, 45, 200);

const matches = fc
  .tuple(
    fc.shuffledSubarray(NAMES, { minLength: 4, maxLength: 4 }),
    fc.array(fc.tuple(deals, daysLater), { minLength: 2, maxLength: 8 }),
  )
  .map(([players, played]) => {
    let day = Date.UTC(2001, 8, 20);
    return played.map(([deals, later]) => {
      day += later * MS_A_DAY;
      const totals = sumBySeat(deals, 4);
      const winners = [players[totals.indexOf(Math.min(...totals))]];
      return { date: new Date(day).toISOString().slice(0, 10), players, deals, totals, winners };
    });
  });
const words = fc.constantFrom(...SHEET_WORDS);
const format = fc.constantFrom(...Object.keys(GRID_FORMATS));
const shape = fc.constantFrom(...Object.values(SHAPES));

it.each(Object.keys(SHAPES))('reads back random matches kept as %s', (name) => {
  const readsBack = fc.property(matches, words, format, (all, language, kind) => {
    const { results } = accepted(GRID_FORMATS[kind](SHAPES[name](all, language)));
    expect(results).toMatchObject(all.map(({ date, winners }) => ({ date, winners })));
    for (const [at, { players = [], totals, deals }] of results.entries()) {
      const wanted = players.map((player) => all[at].totals[all[at].players.indexOf(player)]);
      if (totals) expect(totals).toEqual(wanted);
      if (deals) expect(deals.map(({ points }) => points)).toEqual(all[at].deals);
    }
  });
  fc.assert(readsBack, { seed: 5, numRuns: 30 });
});

const SCRAPS = ['', '"', ';', '\n', '<', '<td rowspan=9>', '</table>', '&', '0', '1999', '\0', 'x'];
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...SCRAPS)), {
  minLength: 1,
  maxLength: 4,
});

function damaged(bytes, blows) {
  return blows.reduce((whole, [spot, length, scrap]) => {
    const at = spot % (whole.length + 1);
    return Buffer.concat([whole.subarray(0, at), strToU8(scrap), whole.subarray(at + length)]);
  }, bytes);
}

function damagedInside(zip, blows) {
  const parts = Object.entries(unzipSync(zip));
  const [name, bytes] = parts.at(-1);
  return zipSync({ ...Object.fromEntries(parts), [name]: damaged(bytes, blows) });
}

function expectSound(reading) {
  if (!reading.ok) expect(reading.problems.length).toBeGreaterThan(0);
  for (const result of reading.results ?? []) expect(resultSchema.parse(result)).toEqual(result);
}

it('gives sound results or a refusal for any damaged file', () => {
  const files = fc.tuple(matches, words, shape, format, damage, fc.boolean());
  const survives = fc.property(files, ([all, language, gridOf, kind, blows, isInside]) => {
    const bytes = GRID_FORMATS[kind](gridOf(all.slice(0, 3), language));
    const isZip = kind === 'xlsx' || kind === 'ods';
    expectSound(read(isZip && isInside ? damagedInside(bytes, blows) : damaged(bytes, blows)));
  });
  fc.assert(survives, { seed: 5, numRuns: 400 });
});

it('gives sound results or a refusal whatever is answered', () => {
  const answer = fc.record({
    heading: fc.constantFrom('1', '2', '3', '4'),
    role: fc.constantFrom(...COLUMN_ROLES),
  });
  const answers = fc.array(answer, { maxLength: 3 });
  const survives = fc.property(matches, words, shape, answers, (all, language, gridOf, columns) => {
    const bytes = GRID_FORMATS.tabs(gridOf(all.slice(0, 3), language));
    expectSound(read(bytes, { columns, year: 2001 }));
  });
  fc.assert(survives, { seed: 5, numRuns: 200 });
});
