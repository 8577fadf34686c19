import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../words/language.ts';
import { accepted, assumed, problems, read } from '../testing/reading.ts';
import { describeAssumption, describeProblem } from '../text/all.ts';
import { writeClubFile } from '../write.ts';

const winners = (text) => accepted(text).results.map((result) => result.winners.join('+'));
const games = (text) => accepted(text).results.map(({ game }) => game);
const noted = (text, wanted) => accepted(text).assumptions.find(({ code }) => code === wanted);

const TOTALS = ['18;56;111', '67;20;106', '30;45;101', '9;80;103'];
function sheetWith(heading, values) {
  const rows = values.map((value, row) => `1${row + 4}-03-1997;${TOTALS[row]};${value}`);
  return [`Dato;Åse;Bo;Kjær;${heading}`, ...rows].join('\n');
}

describe('a column of numbers', () => {
  it.each([
    ['Kamp nr.', [1, 2]],
    ['Antal runder', [9, 8]],
    ['Hands', [9, 8]],
    ['Årstal', [1997, 1997]],
    ['Total points', [185, 193]],
    ['Løbenr', [7, 3]],
    ['Aften', [4, 3, 2, 1]],
    ['Aften', [1, 2, 3, 4]],
    ['Anno', [1997, 1997]],
    ['Facit', [185, 193]],
    ['Dag', [14, 15]],
    ['Dag', ['fredag', 'lørdag']],
    ['KL', ['19.00', '19:30']],
    ['No', [2, 1]],
  ])('headed %s is no player with %j', (heading, values) => {
    expect(noted(sheetWith(heading, values), 'players').examples).toEqual(['Åse', 'Bo', 'Kjær']);
  });

  it.each(['Dag', 'KL', 'No', 'ID', 'KR', 'Dag Hansen'])(
    'headed %s is a player with totals',
    (name) => {
      expect(winners(sheetWith(name, [8, 3]))).toEqual([name, name]);
    },
  );

  it('headed Dag is a player whose totals happen to be one apart', () => {
    expect(winners(sheetWith('Dag', [8, 7]))).toEqual(['Dag', 'Dag']);
  });

  it.each([
    ['Aften', [1, 2]],
    ['KL', [19, 20]],
    ['No', [8, 7]],
    ['Facit', [185]],
  ])('headed %s is refused with %j, which could be either', (heading, values) => {
    expect(problems(sheetWith(heading, values))).toEqual(['1 unclear-column']);
  });
});

it.each([
  'Dato;Åse;Bo;Kjær;Dag\n1-2-2020;1;0;0;0\n2-2-2020;0;0;0;1',
  'Dato;Åse;Bo;Kjær;Dag\n1-2-2020;x;;;\n2-2-2020;;;;X',
  'Kamp nr.;Dato;Åse;Dag\n1;1-2-2020;1;\n2;2-2-2020;;1\n;I alt;1;1',
])('gives the win to the marked player in %j', (text) => {
  expect(winners(text)).toEqual(['Åse', 'Dag']);
  expect(assumed(text)).toContain('tally');
});

it('leaves out a table of standings, wherever it stands', () => {
  const table = 'Spiller;Sejre;Sidste sejr\nBo;1;28-03-2004\nÅse;1;29-03-2004';
  const list = '28-03-2004;Bo\n29-03-2004;Åse';
  for (const text of [`${table}\nDato;Vinder\n${list}`, `${table}\n${list}`, `${list}\n${table}`]) {
    expect(winners(text)).toEqual(['Bo', 'Åse']);
    expect(assumed(text)).toContain('summaries-skipped');
  }
  expect(problems(table)).toEqual(['no-results']);
});

describe('a title', () => {
  it.each([
    'Sprøyte\n1-1-2004 Bo\nHjerterfri 2005\n1-1-2005 Bo',
    'Sprøyte\nDato;Vinder\n1-1-2004;Bo\nHjerterfri 2005;\n1-1-2005;Bo',
    'Sprøyte-resultater 2004\nDato;A;B\n1-1-2004;1;9\nHjerterfri\n1-1-2005;8;100',
    'Sprøyte;;Hjerterfri;\nDato;Vinder;Dato;Vinder\n1-1-2004;Bo;1-1-2005;Bo',
    'Sprøyte;;Hjerterfri;\n1-1-2004;Bo;;\n;;1-1-2005;Bo',
  ])('gives the game in %j', (text) => {
    expect(games(text)).toEqual(['sproyte', 'hearts']);
  });

  it('is named as the reason for the game', () => {
    expect(describeAssumption(noted('Hjerterfri;\nDato;Vinder\n1-1-2004;Bo', 'game'), 'en')).toBe(
      'Results under the title “Hjerterfri” (1) count as Hearts.',
    );
  });

  it('may begin with a date', () => {
    const list = '28-03-2004 SAC\n29-03-2004 FFJ';
    expect(winners(`12-01-2025 Velkommen til vores side\n${list}`)).toEqual(['SAC', 'FFJ']);
    expect(winners(`12-01-2025 Kortklubben\n${list}`)).toEqual(['SAC', 'FFJ']);
    expect(winners(`12-01-2025 Ny side for klubben\n${list}`)).toEqual(['SAC', 'FFJ']);
  });
});

describe.each([
  ['a plain list', (text) => `27-03-2004 Ib\n28-03-2004 ${text}\n29-03-2004 Ib`],
  ['a column', (text) => `Dato;Vinder\n27-03-2004;Ib\n28-03-2004;${text}\n29-03-2004;Ib`],
])('a winner in %s', (_, listWith) => {
  it.each([
    ['SAC (rettet)', 'rettet'],
    ['SAC (efter en meget lang og hård kamp)', 'efter en meget lang og hård kamp'],
    ['SAC (2)', '2'],
    ['SAC 45 point', '45 point'],
    ['SAC*', '*'],
    ['SAC vandt', undefined],
  ])('is parted from the remark in %s', (text, note) => {
    expect(accepted(listWith(text)).results[1]).toEqual({
      date: '2004-03-28',
      game: 'hearts',
      winners: ['SAC'],
      note,
    });
  });

  it.each(['SAC + FFJ', 'SAC+FFJ'])('shares the win in %s', (text) => {
    expect(winners(listWith(text))[1]).toBe('SAC+FFJ');
    expect(accepted(listWith(text)).results[1].winners).toHaveLength(2);
  });

  it.each(['aflyst', 'Avlyst', 'cancelled (snow)'])('is not %s', (text) => {
    expect(winners(listWith(text))).toEqual(['Ib', 'Ib']);
    expect(assumed(listWith(text))).toContain('cancelled-skipped');
  });

  it('is pointed out if it is another name and more', () => {
    expect(noted(listWith('Ib 45'), 'longer-names').examples).toEqual(['Ib ≠ Ib 45']);
  });
});

it.each([
  ['28-03-2004 SAC\n30-03-2004 LMD efter en meget lang kamp', '2 title-or-result'],
  ['27-03-2004 LMD efter en lang kamp\n28-03-2004 SAC', '1 title-or-result'],
  ['27-03-2004 Bo\n28-03-2004 Ib rettet\n29-03-2004 Bo', '2 title-or-result'],
  ['28-03-2004 SAC\nDato;Vinder\n29-03-2004;FFJ', '1 title-or-result'],
  ['Dato;Vinder\n28-03-2004;LMD efter en lang kamp', '2 unclear-winner'],
  ['Dato;Vinder\ndo.;FFJ\n28-03-2004;SAC', '2 unreadable-date'],
  ['Dato;Vinder\n28-03-2004;SAC\n\n;Dag', '4 missing-date'],
  ['Dato;Vinder\n28-03-2004;SAC\n30032004 SAC', '3 unreadable-date'],
  ['28-03-2004 SAC\n\ndo. FFJ\n29-03-2004 SAC', '3 missing-date'],
  ['28-03-2004 SAC\n29-03-2004 FFJ\n30032004 SAC', '3 unreadable-date'],
  ['Dato;Åse;Bo;Ib\n1-2-2020;2;0;0\n2-2-2020;0;1;0', '1 unclear-tally'],
  ['Hjerterfri Sprøyte\n1-1-2004 Bo 1-1-2005 Ib', '1 unclear-game'],
  ['30-02-2020 Bo', '1 impossible-date'],
  ['Dato;Vinder\n1-1-0204;Bo', '2 impossible-year'],
  ['28-02-1820 Bo', '1 impossible-year'],
])('refuses %j', (text, problem) => {
  expect(problems(text)).toEqual([problem]);
});

it('reads numbered matches of one day under Player', () => {
  expect(winners('Nr;Dato;Spiller\n1;1-1-20;A\n2;1-1-20;B\n3;2-1-20;A')).toEqual(['A', 'B', 'A']);
});

it.each(LANGUAGES)('names the years only if the year is at fault, in %s', (language) => {
  const cause = (text) => describeProblem(read(text).problems[0], language);
  expect(cause('30-02-2020 Bo')).not.toContain('1900');
  expect(cause('28-02-1820 Bo')).toContain('1900–2199');
});

it.each(LANGUAGES)('sends a backup to stikk restore, in %s', (language) => {
  const backup = Buffer.from('{"format":"stikk-backup","version":1}\n{"sha256":"0"}\n');
  expect(describeProblem(read(backup).problems[0], language)).toContain('stikk restore');
});

it('reads back names that look like remarks, and the day of an earlier name', () => {
  const names = ['Bo (ung)', 'Bo*', 'Aflyst', 'A+B', 'Bo vandt', 'Ingen', 'Bo fra Vejle'];
  const results = names.map((name) => ({ date: '2004-03-28', game: 'hearts', winners: [name] }));
  const club = { name: null, aliases: [{ from: 'B', to: 'Bo', since: '2020-01-02' }], results };
  expect(accepted(writeClubFile(club, 'csv', 'da')).results).toEqual(results);
  expect(accepted(writeClubFile(club, 'json', 'da')).aliases).toEqual(club.aliases);
});
