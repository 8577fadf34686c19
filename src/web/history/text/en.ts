function matches(count: number): string {
  return count === 1 ? '1 match' : `${count} matches`;
}

export const en = {
  loading: 'Fetching your matches…',
  empty: {
    title: 'No finished matches yet',
    about:
      'Each match that you finish is kept here, against bots or with friends. You can then review it, and see how your play improves.',
    play: 'Play a match',
  },
  keeping: {
    refused:
      'The browser will not store your history: its storage is full or turned off. Save a copy below before you close the page.',
    newer:
      'Your history was stored by a newer Stikk, and is unharmed. Go home and update to see all of it.',
  },
  game: 'Game',
  unassistedOnly: 'Leave out matches with undo or hints',
  noneCounted: 'Undo or hints were used in all of these matches.',
  wins: {
    title: (game: string) => `Your results in ${game}`,
    against: 'Against',
    friends: 'Friends',
    matches: 'Matches',
    won: 'Won',
    share: 'Win rate',
    own: 'Your points per deal',
    others: 'The others’ points per deal',
    moons: 'Times you shot the moon',
  },
  loss: {
    title: 'Your play over time',
    chart: 'Points lost per deal, oldest first',
    note: 'What your choices cost compared with the coach’s, in the reviewed matches. Lower is better.',
    figures: 'The figures',
    played: 'Date',
    perDeal: 'Lost per deal',
    waiting: (count: number) => `Not reviewed yet: ${matches(count)}.`,
    allDone: 'All the matches are reviewed.',
    start: 'Review now',
  },
  list: {
    title: 'Your matches',
    won: 'Won',
    online: 'Online',
    assisted: 'Undo or hints used',
    review: 'Review',
    notRemoved: 'The browser would not delete the match. Try again.',
  },
  openDeal: { title: 'Open a deal', note: 'From a link or a file.' },
  copy: {
    title: 'Keep a copy',
    about:
      'Your history is only in this browser. With a copy you can get it back, or move it to another device.',
    save: 'Save a copy',
    load: 'Load a copy',
    saved: (names: string) => `Saved as ${names}.`,
    notSaved: 'The history could not be read, so no copy was made.',
    reading: 'Checking the file…',
    added: (count: number) => `Added ${matches(count)}.`,
    had: (count: number) => `Already here: ${matches(count)}.`,
    nothingAdded: 'Nothing was added.',
  },
  faults: {
    'too-large': (megabytes: number) => `The file is over the limit of ${megabytes} MB.`,
    newer: 'The file was made by a newer Stikk. Go home and update, then try again.',
    'not-history':
      'This is not a copy of a Stikk history. A single deal opens under “Open a deal”.',
    'cut-off': 'The file is cut off or damaged. Try another copy of it.',
    unreadable: 'The browser could not read the file.',
    'not-stored': 'The browser will not store the matches: its storage is full or turned off.',
    damaged: (match: number) => `Match ${match} in the file is damaged.`,
    'bad-deal': (deal: number) => `Deal ${deal} cannot be played through.`,
    'foreign-deal': (deal: number) => `Deal ${deal} has other rules than the match.`,
    'wrong-length': 'It has too few deals, or too many.',
  },
};

export type HistoryText = typeof en;
