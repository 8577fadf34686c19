import fc from 'fast-check';
import { cleanName, nameKey } from '../../../input/names.ts';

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
  '</bdi></li><script>alert(1)</script>',
  '<!--',
  '&amp;',
  'محمد',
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
export const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ maxLength: 12 }),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
export const name = text.map(cleanName).filter(Boolean);
const note = fc
  .array(text, { minLength: 1, maxLength: 3 })
  .map((lines) => lines.join('\n'))
  .filter((written) => written.trim() !== '');
const date = fc.date({
  min: new Date('1900-01-01'),
  max: new Date('2199-12-31'),
  noInvalidDate: true,
});

export const result = fc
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
