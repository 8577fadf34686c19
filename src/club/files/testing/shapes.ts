// The same matches as people keep them: in many shapes, languages and formats.
import { strToU8, zipSync } from 'fflate';
import { workbookOf } from './reading.ts';

export const SHEET_WORDS = [
  'Dato Vinder Navn Point Giv Plads Vandt ja nej År Kamp syg Sæson',
  'Dato Vinner Deltaker Poeng Runde Plassering Vant ja nei År Parti forfall Sesong',
  'Date Winner Player Score Hand Place Won yes no Year Match away Season',
].map((line) => {
  const keys = 'date winner player points deal place won yes no year match absent season';
  return Object.fromEntries(keys.split(' ').map((key, at) => [key, line.split(' ')[at]]));
});

const full = ({ date }) => date.split('-').reverse().join('.');
const short = ({ date }) => `${Number(date.slice(8))}/${Number(date.slice(5, 7))}`;
const year = ({ date }) => date.slice(0, 4);
const placeOf = (match, seat) => 1 + match.totals.filter((it) => it < match.totals[seat]).length;
const ranked = (match) =>
  match.players.toSorted(
    (a, b) => match.totals[match.players.indexOf(a)] - match.totals[match.players.indexOf(b)],
  );
const running = (deals, last, seat) =>
  deals.slice(0, last + 1).reduce((sum, points) => sum + points[seat], 0);
const repeats = (all, at, of) => at > 0 && of(all[at - 1]) === of(all[at]);
const bySeat = (all, rowOf) =>
  all.flatMap((match) => match.players.map((name, seat) => rowOf(match, name, seat)));

/** Each gives a grid from matches that have the same four players and one winner. */
export const SHAPES = {
  winners: (all, w) => [[w.date, w.winner], ...all.map((it) => [full(it), it.winners[0]])],
  totals: (all, w) => [[w.date, ...all[0].players], ...all.map((it) => [full(it), ...it.totals])],
  'a date written once': (all, w) => [
    [w.date, ...all[0].players],
    ...all.map((it, at) => [repeats(all, at, full) ? '' : full(it), ...it.totals]),
  ],
  'ditto marks': (all, w) => [
    [w.date, w.winner],
    ...all.map((it, at) => [repeats(all, at, full) ? '-"-' : full(it), it.winners[0]]),
  ],
  'a word for absent': (all, w) => [
    [w.date, ...all[0].players, 'Gjertrud'],
    ...all.map((it) => [full(it), ...it.totals, w.absent]),
  ],
  'a column for each evening': (all, w) => [
    [w.player, ...all.map(full)],
    ...all[0].players.map((name, seat) => [name, ...all.map(({ totals }) => totals[seat])]),
  ],
  'a row for each player': (all, w) => [
    [w.date, w.player, w.points],
    ...bySeat(all, (it, name, seat) => [full(it), name, it.totals[seat]]),
  ],
  'a row for each player, with places': (all, w) => [
    [w.player, w.place, w.date],
    ...bySeat(all, (it, name, seat) => [name, placeOf(it, seat), full(it)]),
  ],
  'a row for each player, with yes or no': (all, w) => [
    [w.date, w.player, w.won],
    ...bySeat(all, (it, name) => [full(it), name, it.winners.includes(name) ? w.yes : w.no]),
  ],
  'a row for each deal': (all, w) => [
    [w.date, w.deal, ...all[0].players],
    ...all.flatMap((it) => it.deals.map((points, deal) => [full(it), deal + 1, ...points])),
  ],
  'running totals': (all, w) => [
    [w.date, w.deal, ...all[0].players],
    ...all.flatMap((it) =>
      it.deals.map((points, deal) => [
        deal === 0 ? full(it) : '',
        deal + 1,
        ...points.map((_, seat) => running(it.deals, deal, seat)),
      ]),
    ),
  ],
  'a row for each player in each deal': (all, w) => [
    [w.date, w.match, w.deal, w.player, w.points],
    ...all.flatMap((it, at) =>
      it.deals.flatMap((points, deal) =>
        it.players.map((name, seat) => [full(it), at + 1, deal + 1, name, points[seat]]),
      ),
    ),
  ],
  'places under the names': (all, w) => [
    [w.date, ...all[0].players],
    ...all.map((it) => [full(it), ...it.players.map((_, seat) => placeOf(it, seat))]),
  ],
  'names under the places': (all, w) => [
    [w.date, ...[1, 2, 3, 4].map((place) => `${place}. ${w.place}`)],
    ...all.map((it) => [full(it), ...ranked(it)]),
  ],
  'a column of years': (all, w) => [
    [w.year, w.date, w.winner],
    ...all.map((it, at) => [repeats(all, at, year) ? '' : year(it), short(it), it.winners[0]]),
  ],
  'year headings': (all, w) =>
    all.flatMap((it, at) => [
      ...(repeats(all, at, year) ? [] : [[`${w.season} ${year(it)}`]]),
      [short(it), it.winners[0]],
    ]),
  'new headings each year': (all) =>
    all.flatMap((it, at) => {
      const turned = (list) => (year(it) % 2 === 0 ? list : list.toReversed());
      const head = repeats(all, at, year) ? [] : [[year(it), ...turned(it.players)]];
      return [...head, [full(it), ...turned(it.totals)]];
    }),
};

const each = (items, write) => items.map(write).join('');

export function odsOf(sheets) {
  const tables = each(
    Object.entries(sheets),
    ([name, rows]) => `<table:table table:name="${name}">${rows}</table:table>`,
  );
  const body = `<office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body>`;
  return zipSync({ 'content.xml': strToU8(body) });
}

export function odsRows(grid) {
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
  return each(grid, (cells) => `<table:table-row>${each(cells, cell)}</table:table-row>`);
}

export function xlsxRows(grid) {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return each(grid, (cells) => `<row>${each(cells, cell)}</row>`);
}

const separated = (separator) => (grid) =>
  strToU8(grid.map((cells) => cells.join(separator)).join('\r\n'));

export const GRID_FORMATS = {
  semicolons: separated(';'),
  commas: separated(','),
  tabs: separated('\t'),
  xlsx: (grid) => workbookOf(xlsxRows(grid)),
  ods: (grid) => odsOf({ Ark1: odsRows(grid) }),
  html: (grid) => {
    const rows = each(grid, (cells) => `<tr>${each(cells, (text) => `<td><b>${text}`)}`);
    return strToU8(`<html><p>Forside<table>${rows}</table><p>Kontakt`);
  },
};
