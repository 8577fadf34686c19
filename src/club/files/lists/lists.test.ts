import { describe, expect, it } from 'vitest';
import { EXAMPLE_RESULTS } from '../../example.ts';
import { accepted, assumed, problems, webPage, wins } from '../testing/reading.ts';

const TWO = ['2004-03-28 Bo', '2004-06-13 Anne Marie'];

describe('a list of winners', () => {
  it('is read from a web page, without its title and percentages', () => {
    expect(accepted(webPage()).results).toEqual(EXAMPLE_RESULTS);
    expect(accepted(webPage()).assumptions).toContainEqual(
      expect.objectContaining({ code: 'dated-lines-skipped', examples: ['Opdateret 12-01-2025'] }),
    );
  });

  it.each([
    '28-03-2004 Bo13-06-2004 Anne Marie',
    '28-03-2004Bo13-06-2004Anne Marie',
    'Dato\tSpiller\tDato\tSpiller\n28-03-2004\tBo\t13-06-2004\tAnne Marie',
    'Vinder;Dato;;Vinder;Dato\nBo;28-03-2004;;Anne Marie;13-06-2004',
    'Bo 28-03-2004\nAnne Marie: 13-06-2004',
    'Updated 12-01-2025\nBo,28-03-2004\nAnne Marie,13-06-2004',
    '1. 28-03-2004 - Bo\n2. 13-06-2004: Anne\u00a0 Marie',
    '• 28-03-2004 Vinder: Bo\n• 13-06-2004 Vinder: Anne Marie',
    '| Date | Winner |\n|---|---|\n| 28-03-2004 | Bo |\n| 13-06-2004 | Anne Marie |',
    'Dato\nSpiller\n28-03-2004\nBo\n13-06-2004\nAnne Marie',
    'sep=;\r\n"Dato";"Vinder"\r\n"28-03-2004";"Bo"\r\n;\r\n"13-06-2004";"Anne Marie"\r\n',
    'Klubben;;\r;;\rNr.;Vinner;Sted;Dato\r1;Bo;Oslo;28.03.2004\r2;Anne Marie;Oslo;13.06.2004',
    '"Klubben" i Vejle\nDato;Vinder\n28-03-2004;Bo\n13-06-2004 Anne Marie',
    'Hvornår;Vinder\n28-03-2004;Bo\n13-06-2004;Anne Marie',
    'Dato;Mester\n28-03-2004;Bo\n13-06-2004;Anne Marie',
    '1;28-03-2004;Bo;hos Åse\n2;13-06-2004;Anne Marie;',
    'Klubaften 12-01-2025\n2004\n28-03-2004 Bo\nSæson 2004/05\n13-06-2004 Anne Marie\nBo 50%',
    '12-01-2025\n\n28-03-2004 Bo\n13-06-2004 Anne Marie\nSidst opdateret 12-01-2025',
    '12-01-2025 Kortklubben\nDato;Vinder\n28-03-2004;Bo\nDato;Vinder\n13-06-2004;Anne Marie',
    'Dato;Vinder\n28-03-2004;Bo\n13-06-2004;Anne Marie\n\nNavn;Pct.\nBo;50%\nI alt;2',
    'Dato   Sted   Vinder\n28-03-2004   Vejle   Bo\n13-06-2004   Ribe   Anne Marie',
    'Hjerterfri 12-01-2025\n2004-2025: alle spil\n28-03-2004 Bo\n13-06-2004 Anne Marie',
    '12-01-2025: listen opdateret\n28-03-2004;Bo;next time at mine\n13-06-2004;Anne Marie',
    'søn 28-03-2004 Bo søn 13-06-2004 Anne Marie',
  ])('may be laid out as %j', (text) => {
    expect(wins(text)).toEqual(TWO);
  });

  it.each(['Bo & Åse', 'Bo&Åse', 'Bo/Åse', 'Bo og Åse', 'Bo AND Åse'])(
    'shares a win for %s',
    (names) => {
      expect(wins(`28-03-2004 ${names}`)).toEqual(['2004-03-28 Bo+Åse']);
      expect(wins(`Dato;Vinder\n28-03-2004;${names}`)).toEqual(['2004-03-28 Bo+Åse']);
    },
  );

  it('parts names at a comma only in a longer list, and says so otherwise', () => {
    expect(wins('28-03-2004 Bo, Åse og Kjær')).toEqual(['2004-03-28 Bo+Åse+Kjær']);
    expect(assumed('28-03-2004 Hansen, Bo')).toContain('comma-in-name');
  });

  it.each(['Tor', 'Jan', 'Maj', 'R2D2', 'Bo 2', 'Anders', 'PR', 'Ole-Ørn', 'J.P.'])(
    'keeps the name %s',
    (name) => {
      const expected = [`2004-03-28 ${name}`, `2004-06-13 ${name}`];
      expect(wins(`28-03-2004 ${name}13-06-2004 ${name}`)).toEqual(expected);
      expect(wins(`28-03-2004 ${name} 13-06-2004 ${name}`)).toEqual(expected);
      expect(wins(`${name} 28-03-2004\n${name} 13-06-2004`)).toEqual(expected);
    },
  );

  it('points out names that differ only in punctuation', () => {
    expect(assumed('2020-01-01 Bo\n2020-01-02 Bo.')).toContain('similar-names');
  });

  it('gives a player one spelling', () => {
    const text = '2020-01-01;Åse\n2020-01-02; åSE \n2020-01-03;A\u030ase';
    expect(accepted(text).results.flatMap(({ winners }) => winners)).toEqual(['Åse', 'Åse', 'Åse']);
  });

  it.each([
    ['Dato;Vinder\n28-03-2004;\n13-06-2004;Bo', '2 missing-winner'],
    ['28-03-2004\n13-06-2004 Bo\n14-06-2004 Bo', '1 missing-winner'],
    ['28-03-2004 Bo\n29-03-2004 Bo\n13-06-2004 ?', '3 missing-winner'],
    ['28-03-2004 13-06-2004 Bo', '1 missing-winner'],
    ['Dato;Vinder\n28-03-2004;#REF!', '2 missing-winner'],
    ['Dato;Vinder\n28-03-2004;Bo\n\n;Åse', '4 missing-date'],
    ['Dato;Vinder\n28-03-2004;Bo\ni går;Bo', '3 unreadable-date'],
    ['28-03-2004 Bo\nÅse\n13-06-2004 Bo', '2 missing-date'],
    ['28-03-2004 Bo\nÅse 29-03-2004\n13-06-2004 Bo', '2 unclear-line'],
    ['Dato;Vinder\n28-03-2004;Bo;13-06-2004;Åse', '2 unclear-line'],
    ['Dato;Sted;Vært\n28-03-2004;Vejle;Bo', '1 unclear-winner-column'],
    ['Dato;Uge;Kl\n28-03-2004;13;19.00', '1 no-winner-column'],
    ['Dato;Vinder\n28-03-2004;"Bo\n13-06-2004;Åse', '2 open-quote'],
    ['Dato;Vinder;Note\n28-03-2004;Bo;"a\nb"\n\n13-06-2004;Bo & bo', '5 named-twice'],
    [`Dato;Vinder\n28-03-2004;${'B'.repeat(61)}`, '2 long-name'],
    ['Dato;Vinder;Med robotter\n28-03-2004;Bo;måske', '2 unclear-bots'],
    [`Dato;Vinder;Note\n28-03-2004;Bo;${'n'.repeat(1001)}`, '2 long-note'],
    ['Dato;Vinder;Spil\n28-03-2004;Bo;Hjerterfi', '2 unknown-game'],
    ['Dato;Vinder;Spil\n28-03-2004;Bo;Whist', 'only-other-games'],
    [`28-03-2004 a${'\u0301\u0316'.repeat(50)}`, 'other-format'],
    ['Velkommen til klubben', 'no-results'],
  ])('is refused for %j', (text, problem) => {
    expect(problems(text)).toEqual([problem]);
  });
});

describe('the game', () => {
  const games = (text, options) => accepted(text, options).results.map(({ game }) => game);

  it('is that of the column, else the one asked for, else the title, else Hearts', () => {
    const text = 'Dato;Spil;Vinder\n2020-01-01;Hjertefri;Bo\n2020-01-02;;Bo';
    expect(games(text, { game: 'sproyte' })).toEqual(['hearts', 'sproyte']);
    expect(games('Sprøyte\n2020-01-01 Bo', { game: 'hearts' })).toEqual(['hearts']);
    expect(games('Sprøyte\n2020-01-01 Bo')).toEqual(['sproyte']);
    expect(games('2020-01-01 Bo')).toEqual(['hearts']);
  });

  it('follows the titles if they name both', () => {
    const text = 'Sprøyte\n2020-01-01 Bo\nHjerterfri\n2020-01-02 Bo';
    expect(games(text, { game: 'hearts' })).toEqual(['sproyte', 'hearts']);
  });
});

describe('a sheet of totals', () => {
  const SHEET = 'Dato;Åse;Bo;Kjær\n14-03-1997;0;56;101\n15-03-1997;−4;;100\n16-03-1997;28;28;104';

  it('is won by the lowest in Hearts and the highest in Sprøyte', () => {
    expect(wins(SHEET)).toEqual(['1997-03-14 Åse', '1997-03-15 Åse', '1997-03-16 Åse+Bo']);
    expect(wins(SHEET, { game: 'sproyte' }).map((win) => win.slice(11))).toEqual([
      'Kjær',
      'Kjær',
      'Kjær',
    ]);
  });

  it('takes an empty cell for an absent player', () => {
    expect(accepted(SHEET).results[1]).toMatchObject({
      players: ['Åse', 'Kjær'],
      totals: [-4, 100],
    });
  });

  it.each([
    `${SHEET}\nI alt;24;84;305\nSnit;8;42;101,7`,
    `${SHEET}\n;24;84;305`,
    SHEET.replace('Dato', ''),
    SHEET.replace(';56;', ';5,60E+01;'),
    SHEET.replace(';;', ';-;').replaceAll(';', ' '),
    SHEET.replace(/^/gm, '1;').replace('1', 'Nr').replace(/$/gm, ';Vejle').replace('Vejle', 'Hos'),
    SHEET.replace(/$/gm, ';-500').replace('-500', 'Sum'),
  ])('reads the same as %j', (text) => {
    expect(accepted(text).results).toEqual(accepted(SHEET).results);
  });

  it('keeps a named winner, and says if the totals disagree', () => {
    const text = 'Dato;Åse;Bo;Vinder;Note\n14-03-1997;5;100;Bo;Flot';
    expect(accepted(text).results).toMatchObject([
      { winners: ['Bo'], totals: [5, 100], note: 'Flot' },
    ]);
    expect(assumed(text)).toContain('winner-against-totals');
  });

  it('does not take other numbers beside a winner for totals', () => {
    const { results, assumptions } = accepted('Dato;Vinder;Øl;Kaffe\n14-03-1997;Bo;4;2');
    expect(results).toEqual([{ date: '1997-03-14', game: 'hearts', winners: ['Bo'] }]);
    expect(assumptions[0]).toMatchObject({ code: 'columns-ignored', examples: ['Øl', 'Kaffe'] });
  });

  it.each([
    [`${SHEET}\n17-03-1997;1O;5;100`, '5 bad-total'],
    [`${SHEET}\n17-03-1997;1,5;5;100`, '5 bad-total'],
    [`${SHEET}\n17-03-1997;;5;`, '5 too-few-totals'],
    [`${SHEET}\n17-03-1997;;;\n18-03-1997;1;5;100`, '5 missing-winner'],
    [`${SHEET}\n\n;1;5;100`, '6 missing-date'],
    [`${SHEET}\n17-03-1997;9;5;100;2`, '5 no-player-names'],
    ['Dato;Åse;Bo;Kjær\n14-03-1997;8 point;56;101', '2 bad-total'],
    ['14-03-1997;0;56;101', '1 no-player-names'],
    ['Dato;Åse;Bo;Kjær\n14-03-1997;1O;56;101', '2 bad-total'],
    ['Dato;Åse;Bo;Vinder\n14-03-1997;5;100;Åse\n15-03-1997;5;100;Ib', '3 winner-did-not-play'],
  ])('is refused for %j', (text, problem) => {
    expect(problems(text)).toEqual([problem]);
  });
});

it.each([
  ['Ja', 'nej'],
  ['x', ''],
  ['1', '0'],
  ['TRUE', 'FALSE'],
])('takes %j for a match with bots, and %j for one without', (yes, no) => {
  const text = `Dato;Spiller;Med robotter\n28-03-2004;Bo;${yes}\n28-03-2004;Ib;${no}`;
  expect(accepted(text).results.map(({ withBots }) => withBots)).toEqual([true, undefined]);
});
