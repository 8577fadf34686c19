import { describe, expect, it } from 'vitest';
import { accepted, assumed, problems, read, wins } from '../testing/reading.ts';
import { odsOf, odsRows } from '../testing/shapes.ts';

const winners = (source, options) =>
  accepted(source, options).results.map((result) => result.winners.join('+'));
const answer = (...pairs) => ({
  columns: pairs.map((pair) => ({ heading: pair.split('=')[0], role: pair.split('=')[1] })),
});

const TOTALS = ['61;88;104;70', '102;45;79;86', '93;101;58;60', '77;69;103;63'];
const WINNERS = ['Gro', 'Leif', 'Unn', 'Odd'];
function withColumn(heading, values) {
  const rows = TOTALS.map((totals, at) => `1${at + 3}.02.2020;${totals};${values[at]}`);
  return [`Dato;Gro;Leif;Unn;Odd;${heading}`, ...rows].join('\n');
}

describe('a column of names', () => {
  it.each([
    'Date;Loser\n13-02-2020;Gro',
    'Dato Taper\n13-02-2020 Gro',
    'Navn;Bursdag\nGro;13-02-1950',
    'Hvornår;Vært\n13-02-2020;Gro',
    'Værter\n13-02-2020 Gro',
    'Dato;Sted;Helt\n13-02-2020;Moss;Gro',
    'År;Formand\n1990;Gro',
  ])('is asked about in %j', (text) => {
    expect(read(text).problems).toMatchObject([{ code: 'unclear-winner-column' }]);
    const [{ column }] = read(text).problems;
    expect(winners(text, answer(`${column}=winner`))).toEqual(['Gro']);
  });

  it('is a guess, and is said to be, if it stands alone under an unknown heading', () => {
    const { assumptions, outline } = accepted('Dato;Helt\n13-02-2020;Gro');
    expect(assumptions).toContainEqual(expect.objectContaining({ code: 'guessed-winner' }));
    expect(outline.tables[0].columns[1]).toMatchObject({ doubt: 'unclear-winner-column' });
  });
});

describe('a column of numbers beside the totals', () => {
  it.each([
    ['Vafler', [3, 2, 4, 3]],
    ['Spleis', [50, 40, 60, 55]],
  ])('is asked about if it is unlike them, as %s is', (heading, values) => {
    const text = withColumn(heading, values);
    expect(problems(text)).toEqual(['1 unclear-column']);
    expect(winners(text, answer(`${heading}=skip`))).toEqual(WINNERS);
    expect(winners(text, answer(`${heading}=player`))).toContain(heading);
  });

  it.each([
    ['Kitty', [5, 5, 10, 5]],
    ['Tor', [0, 0, 0, 0]],
    ['Tor', ['bortreist', 110, 'syk', '-']],
    ['Tor', [0, 110, 0, 0]],
  ])('headed %s does not win with %j', (heading, values) => {
    expect(winners(withColumn(heading, values))).toEqual(WINNERS);
  });

  it('keeps its noughts if the user says that they are totals', () => {
    expect(winners(withColumn('Tor', [0, 0, 0, 0]), answer('Tor=total'))[0]).toBe('Tor');
  });
});

it('asks whether small numbers are places where the highest total wins', () => {
  const text = 'Sprøyte\nDato;Gro;Leif;Unn\n13.02.2020;2;1;3\n14.02.2020;1;3;2';
  expect(problems(text)).toEqual(['2 places-or-points']);
  expect(winners(text, answer('Gro=place'))).toEqual(['Leif', 'Gro']);
  expect(winners(text, answer('Gro=total'))).toEqual(['Unn', 'Leif']);
});

describe('a row for each player', () => {
  const sheet = (head, scores) => {
    const names = ['Gro', 'Leif', 'Unn'];
    const days = ['13', '14', '15'].map((day) =>
      names.map((name, seat) => `${day}.02.2020;${name};${scores[seat]}`),
    );
    return [head, ...days.flat()].join('\n');
  };

  it.each([
    ['Dato;Hvem;Poeng', [101, 17, 60]],
    ['Date;Name;Result', ['lost', 'won', 'lost']],
    ['Dato;Navn;Vinder', ['', 'x', '']],
  ])('is read under %s', (head, scores) => {
    expect(winners(sheet(head, scores))).toEqual(['Leif', 'Leif', 'Leif']);
  });

  it.each([
    ['Dato;Navn;Resultat', [2, 1, 3], 'places-or-points'],
    ['Dato;Navn;Fasit', [101, 17, 60], 'unclear-scores'],
    ['Dato;Navn;Note', ['', '', ''], 'unclear-winner-column'],
  ])('is asked about under %s', (head, scores, doubt) => {
    expect(problems(sheet(head, scores))).toEqual([`1 ${doubt}`]);
  });
});

it('gives the date above to no remark', () => {
  expect(problems('Dato;Vinder\n13.02.2020;Gro\n;Oppdatert av Leif')).toEqual(['3 missing-date']);
});

it('takes no total with decimals for a day, and no failed sum for an absence', () => {
  const text = 'Navn;13.02.2020;14.02.2020\nGro;7.0;101.0\nLeif;100.0;12.0\nUnn;50.0;60.0';
  expect(winners(text)).toEqual(['Gro', 'Leif']);
  expect(problems(text.replace('7.0', 'NaN'))).toEqual(['1 bad-total']);
});

it('takes rounds with final totals for matches', () => {
  const rows = TOTALS.map((totals, at) => `13.02.2020;${at + 1};${totals}`);
  expect(winners(['Dato;Runde;Gro;Leif;Unn;Odd', ...rows].join('\n'))).toEqual(WINNERS);
});

it('knows deals by their sums, and skips the sum below them', () => {
  const text = 'Dato;Gro;Leif;Unn\n13.02.2020;20;6;0\n;3;10;13\n;0;4;22\n;23;20;35';
  expect(accepted(text).results).toMatchObject([{ winners: ['Leif'], totals: [23, 20, 35] }]);
});

it('reads a sheet in a language that it does not know, once it is told', () => {
  const text = 'partie,donne,qui,cumul\n1,1,Gro,5\n1,2,Gro,30\n1,1,Leif,21\n1,2,Leif,22';
  const told = answer('partie=match', 'donne=deal', 'qui=player', 'cumul=total');
  expect(read(text).outline.tables[0].columns).toHaveLength(4);
  expect(problems(text, told)).toEqual(['1 missing-year']);
  expect(accepted(text, { ...told, year: 1999 }).results).toMatchObject([
    { date: '1999-01-01', yearOnly: true, winners: ['Leif'], totals: [30, 22] },
  ]);
});

describe('a year', () => {
  it.each(['Year,Winner\n1990,Gro\n1991,Leif', '1990 Gro\n1991: Leif', '1990;Gro\n1991;Leif'])(
    'may be all that is known in %j',
    (text) => {
      expect(accepted(text).results).toMatchObject([
        { date: '1990-01-01', yearOnly: true, winners: ['Gro'] },
        { date: '1991-01-01', yearOnly: true, winners: ['Leif'] },
      ]);
    },
  );

  it.each(['2003.0', '2.003', '2 003'])('may be written as the number %s', (year) => {
    expect(wins(`År;Dato;Vinder\n${year};13/2;Gro`)).toEqual(['2003-02-13 Gro']);
  });

  it('of a season changes at New Year', () => {
    expect(wins('Season 2003/04\nOctober 17 Gro\nFebruary 13 Leif\n" Unn')).toEqual([
      '2003-10-17 Gro',
      '2004-02-13 Leif',
      '2004-02-13 Unn',
    ]);
  });

  it.each(['Dato;Vinder\n13/2;Gro', '13. februar Gro'])('is asked for in %j', (text) => {
    expect(problems(text)).toEqual(['1 missing-year']);
    expect(wins(text, { year: 2003 })).toEqual(['2003-02-13 Gro']);
  });
});

describe('a workbook', () => {
  const rowsOf = (text) => odsRows(text.split('\n').map((line) => line.split(';')));
  const book = (sheets) =>
    odsOf(Object.fromEntries(Object.entries(sheets).map(([name, text]) => [name, rowsOf(text)])));
  const LIST = 'Dato;Vinner\n13.02.2020;Gro\n14.02.2020;Leif\n15.02.2020;Unn\n16.02.2020;Odd';

  it.each([
    ['Ark2', 'Dato;Baker\n13.02.2020;Odd\n14.02.2020;Odd', 'tables-skipped'],
    ['Ark2', 'Navn;Født\nGro;13.02.1950', 'tables-skipped'],
    ['Ark2', 'Gro;13.02.1950\nLeif;01.05.1948\nUnn;30.11.1955', 'tables-skipped'],
    ['Ark2', 'År;Mester\n2020;Gro', 'tables-skipped'],
    ['Ark2', 'Navn;Telefon\nGro;22 33 44 55', 'tables-skipped'],
    ['Whist', 'Dato;Vinner\n20.02.2020;Tor', 'other-games-skipped'],
    ['Alle', LIST, 'repeats-skipped'],
  ])('leaves out the sheet %s with %j', (name, text, reason) => {
    const bytes = book({ Ark1: LIST, [name]: text });
    expect(winners(bytes)).toEqual(WINNERS);
    expect(assumed(bytes)).toContain(reason);
  });

  it('keeps the winners of years before the dates begin', () => {
    expect(winners(book({ A: LIST, B: 'År;Vinner\n1999;Tor' }))).toEqual(['Tor', ...WINNERS]);
  });

  it('asks which sheet to read if two are nearly the same', () => {
    const bytes = book({ Ny: LIST, Gammel: LIST.replace('Odd', 'Tor') });
    expect(problems(bytes)).toEqual(['repeated-sheet']);
    expect(winners(bytes, { sheet: 'ny' })).toEqual(WINNERS);
  });
});
