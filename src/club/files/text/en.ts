import { anyGame } from '../../../games/list.ts';
import { LIMITS } from '../../result.ts';
import { FILE_MB, type FileText, UNPACKED_MB, YEARS } from './catalogue.ts';

export const en: FileText = {
  headings: {
    sheet: 'Results',
    date: 'Date',
    winner: 'Winner',
    game: 'Game',
    player: 'Player',
    points: 'Points',
    note: 'Note',
    deals: 'Deals',
    rules: 'Rules',
    bots: 'With bots',
  },
  yes: 'yes',
  quote: (text) => `“${text}”`,
  line: (number) => `Line ${number}`,
  result: (number) => `Result ${number}`,
  sheet: (name) => `sheet ${name}`,
  problems: {
    'too-large': () => `The file is larger than ${FILE_MB} MB. Split it into several.`,
    'unpacks-too-large': () => `The workbook unpacks to more than ${UNPACKED_MB} MB.`,
    'too-many-results': () => `There are more than ${LIMITS.results.toLocaleString('en')} results.`,
    'too-many-cells': () => 'There are far more lines or cells than a club can hold results.',
    'old-excel': () =>
      'This is an old Office file (.xls), or it has a password. Save it as .xlsx or CSV.',
    'other-format': () =>
      'This is not text, CSV, XLSX, ODS, HTML or JSON. Save it as one of them, or paste its text.',
    'damaged-workbook': () => 'The workbook is damaged or incomplete. Save it again.',
    'damaged-json': () => 'The file is damaged.',
    'damaged-page': () =>
      'The club’s page is cut off or damaged. Save it again, or make a new one.',
    'foreign-json': () =>
      'This JSON is neither a club exported from Stikk nor an export of BG Stats.',
    'later-version': (version) =>
      `The file is of version ${version}, from a later Stikk. Update Stikk to read it.`,
    'no-results': () =>
      'No results were found. Each needs a date and a winner, as in 28-03-2004 Åse.',
    'bad-json-result': () => 'The result cannot be read.',
    'open-quote': () => 'A quotation mark is opened but not closed.',
    'unclear-line': () => 'The line has a date, but is not laid out like the other results.',
    'missing-date': () => 'The date is missing.',
    'unreadable-date': (date) => `“${date}” is not a date with day, month and year.`,
    'impossible-date': (date) => `There is no such date as ${date}.`,
    'impossible-year': (date) => `The date ${date} is outside the years ${YEARS}.`,
    'mixed-date-orders': (other) =>
      `Day and month are in the opposite order to ${other}. Use one order throughout.`,
    'missing-winner': (date) => `The winner of ${date} is missing.`,
    'no-winner-column': () =>
      'No column is headed Winner, and no two columns hold players’ totals.',
    backup: () =>
      'This is a backup of a whole Stikk server, not a club’s results. Load it with stikk restore.',
    'unclear-winner': () =>
      'The winner is not just a name. Put a remark in brackets, or a long name in quotation marks.',
    markup: () =>
      'A name has HTML, Markdown or colour codes in it. Remove them, so that only the name is left.',
    'title-or-result': () =>
      'This may be a result or a title. Write it like the other results, or remove it.',
    'unclear-winner-column': (title) => `Do the names in column “${title}” say who won?`,
    'unclear-column': (title) => `Is “${title}” a player?`,
    'unclear-tally': (title) =>
      `Do the marks under “${title}” and the other names say who won, or are they points?`,
    'places-or-points': (title) =>
      `Are the numbers under “${title}” and the other names places, where 1 is the winner, or points?`,
    'unclear-scores': (title) => `What does the column “${title}” say about each player?`,
    'missing-year': () => 'The results have no year. Which year are they from?',
    'repeated-sheet': (name) =>
      `The sheet “${name}” repeats some results of the others. Which sheet should be read?`,
    'no-such-sheet': (name) => `There is no sheet named “${name}”.`,
    'no-such-column': (heading) => `There is no column “${heading}”.`,
    'only-other-games': (games) =>
      `All the results are of other games (${games}), and none of ${anyGame('en')}.`,
    'unclear-matches': () =>
      'It is not clear where one match ends and the next begins. Add a column that numbers them.',
    'unclear-won': (cell) => `“${cell}” does not say whether the player won. Write yes or no.`,
    'unclear-game': () =>
      'It is not clear which list is of which game. Give each list a Game column.',
    'no-player-names': () =>
      'There are totals without a name. Put each player’s name above the column.',
    'bad-total': (total) => `“${total}” is not a whole number of points, or is far too large.`,
    'too-few-totals': () => 'A total is missing. Everyone who played needs one, and at least two.',
    'unknown-game': (game) => `“${game}” is neither ${anyGame('en', 'nor')}.`,
    'unclear-bots': (cell) =>
      `“${cell}” does not say whether bots played. Write yes or no, or leave it empty.`,
    'long-name': (name) =>
      `“${name}” is longer than a name may be: ${LIMITS.nameLength} characters.`,
    'long-note': () => `The note is longer than ${LIMITS.noteLength} characters.`,
    'too-many-players': () => `A result can have at most ${LIMITS.players} players.`,
    'named-twice': (name) => `${name} is named twice.`,
    'winner-did-not-play': (name) => `${name} won, but is not among those who played.`,
    'bad-details': () => 'The deals, rules or note are damaged, or do not fit the totals.',
  },
  damage: {
    unreadable: 'Something is missing, or has been changed by mistake.',
    name: 'The club’s name is empty, too long or unreadable.',
    about: 'The club’s own text is too long or unreadable.',
    aliases: 'The list of earlier names is too long or unreadable.',
    results: 'The list of results is missing or unreadable.',
    date: `The date is missing, or is not a day in the years ${YEARS}.`,
    game: 'The card game is missing or unknown.',
    winners: 'The winner is missing, or a name is too long or unreadable.',
    players: 'The players are too few or too many, or a name is too long or unreadable.',
    totals: 'A total is not a whole number of points, or is far too large.',
    deals: 'The points of the deals are unreadable.',
    rules: 'The house rules are unreadable.',
    note: 'The note is too long or unreadable.',
    bots: 'It is not clear whether bots played.',
    'dated-year': 'It is said to have only a year, but has a date.',
    'named-twice': 'A player is named twice.',
    'winner-did-not-play': 'A winner is not among those who played.',
    'missing-totals': 'There is not one total for each player.',
    'missing-points': 'A deal does not fit the number of players.',
    'wrong-sum': 'The deals do not add up to the totals.',
  },
  assumptions: {
    'day-first': ({ examples }) =>
      `The day is assumed to come before the month, as in ${examples}.`,
    'month-first': ({ examples }) => `The month comes before the day, as ${examples} shows.`,
    'two-digit-years': ({ examples }) =>
      `A two-digit year is taken as the latest that is not in the future: ${examples}.`,
    'serial-dates': ({ examples }) => `Numbers are read as Excel dates: ${examples}.`,
    'future-dates': ({ count, examples }) => `Dates in the future (${count}), such as ${examples}.`,
    game: ({ count, game, examples }) =>
      examples
        ? `Results under the title ${examples} (${count}) count as ${game}.`
        : `Results that name no game (${count}) count as ${game}.`,
    'winners-from-totals': ({ game, lowestWins }) =>
      `The ${lowestWins ? 'lowest' : 'highest'} total wins, as in ${game}.`,
    'winner-against-totals': ({ count, examples }) =>
      `The named winner is kept where the totals point to another (${count}): ${examples}.`,
    'comma-in-name': ({ examples }) =>
      `${examples} is read as one name. Put & between shared winners.`,
    'similar-names': ({ examples }) =>
      `Names that differ only in punctuation are kept apart: ${examples}.`,
    'longer-names': ({ examples }) =>
      `Names that are another name and more are kept apart: ${examples}.`,
    remarks: ({ count, examples }) =>
      `Remarks beside a winner (${count}) are moved to the note, as in ${examples}.`,
    players: ({ examples }) => `Columns taken as players: ${examples}.`,
    tally: () => 'A 1 or an x is taken to mean that the player won.',
    'guessed-winner': ({ examples }) =>
      `The names under ${examples} are guessed to be the winners.`,
    'names-as-winners': () => 'The name beside each date is guessed to be the winner.',
    'date-from-above': ({ count, examples }) =>
      `Rows that take the date above them (${count}), such as ${examples}.`,
    'carried-totals': () =>
      'The totals are carried on from row to row, so each match has the rise since the row above.',
    'year-from-above': ({ count, examples }) =>
      `Dates that are given a year (${count}), such as ${examples}.`,
    'year-only': ({ count }) => `Results that have a year but no date: ${count}.`,
    absent: ({ count, examples }) =>
      `Taken to mean that a player was absent (${count}): ${examples}.`,
    places: () => 'The numbers are read as places, so 1 is the winner.',
    'row-per-player': () => 'Each row is read as one player in a match.',
    'deals-summed': ({ count }) => `The points of the deals are added up to matches (${count}).`,
    'running-totals': ({ count }) =>
      `The numbers are read as running totals, so the last deal decides each match (${count}).`,
    'other-games-skipped': ({ count, examples }) =>
      `Rows of other games left out (${count}): ${examples}.`,
    'unplayed-skipped': ({ count, examples }) =>
      `Matches without a result left out (${count}): ${examples}`,
    'repeats-skipped': ({ count, examples }) =>
      `Results left out because another sheet has them too (${count}), in ${examples}.`,
    'tables-skipped': ({ count, examples }) =>
      `Rows left out because their table seems to be about something else (${count}): ${examples}.`,
    'cancelled-skipped': ({ count, examples }) =>
      `Cancelled matches left out (${count}): ${examples}`,
    'summaries-skipped': ({ examples }) => `Tables of standings left out: ${examples}.`,
    reversed: () => 'The list runs newest first, so it is read from the end.',
    'down-the-columns': () => 'The lists that stand side by side are read one after the other.',
    'columns-ignored': ({ examples }) => `Columns left out: ${examples}.`,
    'cells-ignored': ({ examples }) => `Extra cells left out: ${examples}.`,
    'lines-skipped': ({ count, examples }) => `Lines that are not results (${count}): ${examples}`,
    'dated-lines-skipped': ({ count, examples }) =>
      `Lines with a date that are taken for titles, not results (${count}): ${examples}`,
    'sheets-skipped': ({ examples }) => `Sheets without results: ${examples}.`,
  },
  moreProblems: 'There may be more.',
  oversized: `The file is complete, but larger than the ${FILE_MB} MB that an import reads.`,
};
