import { expect, it } from 'vitest';
import { problems, wins } from '../testing/reading.ts';

it.each([
  '<b>Bo</b>&nbsp;',
  'Bo&nbsp;',
  'S&oslash;ren',
  '<a href="/bo">Bo</a>',
  '\x1b[32mBo\x1b[0m',
  '\x1b[1;32mBo\x1b[0m',
])('refuses the winner %j, with its line', (name) => {
  for (const gap of [',', ';', '\t', ' ']) {
    const lines = ['Dato|Vinder', '13-01-2020|Åse', `14-01-2020|${name}`, '15-01-2020|Åse'];
    const text = (rows) => rows.join('\n').replaceAll('|', gap);
    expect(problems(text(lines))).toEqual(['3 markup']);
    expect(problems(text(lines.slice(1)))).toEqual(['2 markup']);
  }
});

it('refuses markup in the names of those who played', () => {
  expect(problems('Dato,**Bo**,Åse\n13-01-2020,20,104')).toEqual(['1 markup']);
  expect(problems('Dato,Vinder,Spillere\n13-01-2020,Bo,Bo & <i>Åse</i>')).toEqual(['2 markup']);
});

it.each([
  ['=1+1', '=1+1'],
  ['SAC&LT', 'SAC+LT'],
  ['Bo <3', 'Bo <3'],
  ['Bo [10min]', 'Bo'],
  ['"""<b>"""', '<b>'],
])('takes %s for no markup', (cell, names) => {
  expect(wins(`Dato;Vinder\n13-01-2020;${cell}`)).toEqual([`2020-01-13 ${names}`]);
});
