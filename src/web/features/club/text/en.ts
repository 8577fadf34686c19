import { countOf } from '../../../../words/language.ts';
import type { ClubFailure } from '../data/api.ts';

export function results(number: number): string {
  return `${number.toLocaleString('en')} ${number === 1 ? 'result' : 'results'}`;
}

const failures: Record<Exclude<ClubFailure, 'server-error'> | 'other', string> = {
  unanswered: 'The server cannot be reached. Check your connection and try again.',
  'bad-request': 'That was not accepted. Reload the page and try again.',
  'no-club':
    'There is no club at this link. Part of the link may be missing, the link may have been replaced, or the club deleted.',
  'wrong-key': 'Your editing link is no longer valid. Ask an editor for the new one.',
  conflict: 'Someone has changed this in the meantime, so nothing was saved. Take another look.',
  'played-together': 'Those two played in the same match, so they cannot be one person.',
  'maybe-same': 'The club may already have this match.',
  'too-large': 'That is more than a club can hold.',
  'too-many-requests':
    'That was a lot at once. Wait a little and try again. If that does not help, try tomorrow.',
  'storage-full':
    'There is no more room on the server, so nothing was saved. Tell whoever runs it.',
  closed:
    'The server takes new clubs only by invitation. Ask whoever runs it for a link. Open it in this browser, or give it as the address if you are asked for one.',
  'storage-unavailable': 'The server cannot reach its database. Try again later.',
  'device-full':
    'There is no room on this device, so nothing was saved. Free some space, and try again.',
  'device-refused':
    'The browser’s storage is switched off or does not answer, so this could not be done. Try again.',
  'not-loaded':
    'This part of Stikk could not be fetched. Check your connection, and reload the page.',
  'not-here':
    'This club is not on this device. Open it where it was started, or load a saved copy under “Move everything”.',
  moved: 'The club has moved to a server, so nothing was saved here.',
  'needs-server':
    'This club needs a server, and this Stikk has none. Open the club with its own link.',
  other: 'The server failed. Try again later.',
};

export const en = {
  failures,
  common: {
    club: 'Club',
    loading: 'Fetching the club…',
    cannotOpen: 'The club cannot be opened',
    retry: 'Try again',
    save: 'Save',
    player: 'Player',
    stale: (when: string) => `This is the club as it was fetched ${when}.`,
  },
  clubs: {
    title: 'Clubs',
    intro: 'A club keeps your results for good, and tells you who really wins.',
    mine: 'Your clubs',
    editor: 'You can edit',
    viewer: 'You can view',
    create: 'Start a club',
    name: 'The club’s name',
    closed:
      'This server takes new clubs only by invitation. Ask whoever runs it for a link, or keep the club on this device.',
    noAccounts: 'There are no accounts. You get one link for viewing and one for editing.',
    example: 'Example club',
    seeExample: 'See an example',
    exampleNote: 'A real Danish club’s results. They can be looked at, but not changed.',
  },
  tabs: { overview: 'Results', files: 'Files', history: 'Changes', manage: 'Manage' },
  overview: {
    empty: 'No results yet.',
    saveYourLink:
      'Keep your editing link somewhere else too, such as in an email to yourself. It is your ' +
      'only key to the club, and the browser may forget it.',
    showLinks: 'See the links',
    from: 'From',
    to: 'To',
    matches: 'Matches',
    span: (first: string, last: string) => `${first} to ${last}`,
    latest: (names: string) => `Latest winner: ${names}`,
    noneInSpan: 'No results in these years.',
    whoWins: 'Who wins',
    wins: 'Wins',
    share: 'Share',
    list: 'The winners',
    toCharts: 'Charts',
    showEarlier: (hidden: number) => `Show earlier results (${hidden})`,
    print: 'Print',
  },
  bots: {
    mark: 'With bots',
    played: 'Bots played in this match',
    count: 'Count matches with bots',
    leftOut: (matches: number) => `Not counted: ${countOf(matches, 'match', 'matches')} with bots.`,
    counted: (matches: number) => `Includes ${countOf(matches, 'match', 'matches')} with bots.`,
  },
  charts: {
    race: 'Wins over time',
    byYear: 'Wins by year',
    year: 'Year',
    asTable: 'Show as a table',
    topOnly: (players: number) => `The ${players} players with most wins are shown.`,
  },
  streaks: {
    title: 'Streaks and droughts',
    streak: 'Most wins in a row',
    drought: 'Most matches without a win',
    lastWin: 'Last win',
    since: (matches: number) => `${countOf(matches, 'match', 'matches')} ago`,
    note: 'Counted in the club’s matches, whoever played them.',
  },
  luck: {
    title: 'Luck or skill?',
    sentence: (name: string, wins: number, matches: number, chance: string) =>
      `${name} has won ${wins} of ${matches}. The chance of at least that many by luck is ${chance}.`,
    oneIn: (number: string) => `1 in ${number}`,
    over: (share: string) => `over ${share}`,
    tiny: 'less than 1 in a billion',
    verdicts: {
      skill: 'That is hardly luck.',
      maybe: 'That hints at skill.',
      luck: 'Luck can explain that.',
    },
    unjudged: (names: string, seats: number) =>
      `Not judged: ${names}. With more than ${seats} players in the club, few wins may only mean ` +
      `few matches played, so only those who win more than 1 in ${seats} are judged.`,
    assumes: (seats: number) =>
      `This assumes ${seats} equally good players in each match. Whoever has won a match that ` +
      'names only the winner is taken to have played all such matches. Shared wins are left ' +
      'out. The verdict allows for the fact that one of them is bound to be the luckiest.',
  },
  form: {
    winRate: 'Wins per match played',
    meanPoints: 'Mean points',
    moons: 'Moons',
    headToHead: 'Head to head',
    rating: 'Rating',
    ratingNote: 'Everyone starts at 1000. With few results it is uncertain.',
    pair: 'Players',
    ahead: 'Finished ahead',
    played: 'Matches',
    restsOn: (number: number) => `Rests on ${results(number)}.`,
    tooLittle:
      'Note who played and their points, or use the score pad, and you also get mean points, ' +
      'head to head and a rating.',
  },
  result: {
    add: 'Who won?',
    edit: 'Edit result',
    winners: 'Winner',
    shared: 'Several share the win',
    newName: 'Someone new',
    addIn: (game: string) => `Who won at ${game}?`,
    otherWinner: 'Another winner',
    dayIn: (year: number) => `Date, if you know the day in ${year}`,
    seat: (number: number) => `Player ${number}`,
    twin: {
      title: 'Is it the same match?',
      has: (result: string) => `The club already has ${result}.`,
      winnersStay: 'If it is the same match, the club’s winner stays. You can edit it afterwards.',
      same: 'Yes, the same match',
      another: 'No, another match',
    },
    addName: 'Add',
    date: 'Date',
    more: 'Players, points and note',
    played: 'Who played',
    pointsOf: (name: string) => `Points: ${name}`,
    points: 'Points',
    note: 'Note',
    dropDeals: 'Keep only the totals',
    delete: 'Delete',
    sameDay: (names: string) => `Already noted on this day: ${names}.`,
    changedMeanwhile: (now: string) =>
      `Someone has changed this result meanwhile, to: ${now}. Press the button again to make your change to their version.`,
    deletedMeanwhile: 'Someone has deleted this result meanwhile. Save again to add it anew.',
    faults: {
      'no-winner': 'Choose a winner.',
      'bad-date': 'Choose a date.',
      'future-date': 'That date is in the future.',
      'too-few-players': 'Tick everyone who played, or nobody.',
      'too-many-players': 'At most 12 can be in one result.',
      'no-seat': 'Choose the new player in one of the lists under “Who played”.',
      'impossible-deal': 'A deal cannot give those points. Check the one that you changed.',
      'missing-points': 'Give everyone who played a whole number of points, or leave all empty.',
      'wrong-winner': 'By the points, someone else won.',
    },
  },
  history: {
    empty: 'Nothing has been changed yet.',
    undo: 'Undo',
    undone: 'Undone',
    older: 'Show older changes',
    add: (result: string) => `Added: ${result}`,
    delete: (result: string) => `Deleted: ${result}`,
    edit: (before: string, after: string) => `Changed: ${before} → ${after}`,
    import: (number: number) => `Imported ${results(number)}`,
    rename: (from: string, to: string) => `Renamed: ${from} → ${to}`,
    merge: (from: string, to: string) => `Merged: ${from} → ${to}`,
    described: 'The club’s text was changed',
    restored: (result: string) => `Restored: ${result}`,
    reversal: (deed: string) => `Taken back – ${deed}`,
    blockedTitle: 'Later changes are in the way',
    blocked: 'This must be undone first:',
    cannotUndo: 'It was not undone, as later changes build on it or it is undone already.',
    nameTaken: (name: string) =>
      `Another member is now called ${name}. Rename them first, under “Manage”.`,
    undoAll: (changes: number) => (changes === 2 ? 'Undo both' : `Undo all ${changes}`),
    unchanged: 'Nothing was changed.',
    importAndDetails: (added: number, enriched: number) =>
      added === 0
        ? `More details for ${results(enriched)}`
        : `Imported ${results(added)}, and details for ${results(enriched)}`,
  },
  links: {
    title: 'Links',
    view: 'Viewing link',
    viewHint: 'Anyone with this link can see the results.',
    edit: 'Editing link',
    editHint:
      'Anyone with this link can change the results. Keep it somewhere else too, such as in ' +
      'an email to yourself: Safari may forget it after a week without a visit.',
    replace: 'Replace links',
    replaceWarning: 'Old links stop working at once, for everyone. Send the new ones round.',
    replaceEdit: 'Only the editing link',
    replaceBoth: 'Both links',
    replacedEdit: 'The editing link is replaced. Send the new one to the other editors.',
    replacedBoth: 'Both links are replaced. Send the new ones round.',
    invalidKey:
      'That editing link is cut short or has been replaced, so you can only view. Ask an editor for it again.',
    unsaved: 'The browser will not remember the links. Copy them before you close the page.',
    forget: 'Forget the club in this browser',
    forgetWarning: 'The results stay on the server, but you need a link to open them again.',
  },
  players: {
    title: 'Players',
    hint: 'To merge two, give one the other’s name.',
    rename: 'Rename',
    newName: 'New name',
    merge: 'Merge',
    playedTogether: (match: string) => `They cannot be one person, as both played in ${match}.`,
    willMerge: (from: string, to: string) => `All of ${from}’s results will go to ${to}.`,
  },
};

export type ClubText = typeof en;
