import type { Fate, Thing } from '../../../../move/verdict.ts';
import { countOf } from '../../../../words/language.ts';

const things: Record<Thing, (count: number) => string> = {
  finished: (count) => countOf(count, 'finished match', 'finished matches'),
  unfinished: (count) => countOf(count, 'unfinished match', 'unfinished matches'),
  match: (count) => countOf(count, 'match', 'matches'),
  pad: (count) => countOf(count, 'score pad', 'score pads'),
  result: (count) => `${countOf(count, 'result', 'results')} for a club`,
  club: (count) => countOf(count, 'club', 'clubs'),
  'club-text': (count) => countOf(count, 'unsaved club text', 'unsaved club texts'),
  seat: (count) => countOf(count, 'seat at an online table', 'seats at online tables'),
  settings: () => 'your settings',
};

const kinds: Partial<Record<Thing, string>> = {
  match: 'matches',
  pad: 'score pads',
  club: 'clubs',
  'club-text': 'unsaved club texts',
};

const advice: Partial<Record<Fate, string>> = {
  both: 'They went different ways here and in the file, so you now have both. Delete what you do not need.',
  own: 'Where you had already chosen something else here, your choice stands.',
  stranded:
    'The club is not in this browser. The result is kept on its score pad, where you can send it once you have opened the club.',
  unchecked: 'The server did not answer. Load the file again when you have a connection.',
  'not-stored':
    'The browser’s storage may be full or turned off. Keep the file, make room, and load it again.',
  newer: 'Go home and update Stikk, then load the file again.',
  damaged: 'Make a new file where this one came from, or try another copy of it.',
};

export const en = {
  title: 'Move everything, or save a copy',
  about:
    'What you have in Stikk is kept in this browser. One file takes it to another browser or phone. The same file is your backup, also of a club that is kept on this device.',
  things,
  kinds,
  save: {
    title: 'Save a file',
    about:
      'It holds your history, unfinished matches, score pads, clubs, seats at online tables and settings. Nothing is removed from here.',
    keys: 'The file holds your keys. Anyone who has it can change your clubs and play in your seats, so send it only to yourself.',
    make: 'Make the file',
    making: 'Making the file…',
    holds: (list: string) => `The file is ready to be saved. It holds ${list}.`,
    empty: 'There is nothing to save in this browser yet.',
    lacking: (list: string) =>
      `The browser could not read all your ${list}, so some may be missing from the file. Keep your earlier files too.`,
    tooLarge: (megabytes: number) =>
      `The file is over ${megabytes} MB, and could not be loaded again. Delete some old matches from your history first.`,
    download: 'Save the file',
    share: 'Send or share',
    saved: (name: string) =>
      `Look for ${name} among your downloads. For a backup, also keep it somewhere besides this device.`,
    shared: 'The file has been passed on.',
    notShared: 'The browser would not share the file. Save it instead.',
  },
  load: {
    title: 'Load a file',
    about: 'What is in the file is added to what you have here. It does no harm to load it twice.',
    choose: 'Choose the file',
    loading: 'Loading the file. Keep this page open…',
    limits: (megabytes: number) =>
      `Up to ${megabytes} MB. An older copy of your history also loads here.`,
  },
  iphone: {
    title: 'From Safari to the app on an iPhone or iPad',
    why: 'Stikk on the Home Screen cannot see what you have in Safari. Move it like this:',
    steps: [
      'Open Stikk in Safari, and choose “Move everything”. Tap “Make the file”, then “Save the file”, and let Safari download it.',
      'Open Stikk from the Home Screen, and tap “Move everything”.',
      'Tap “Choose the file”. Choose it from your files: it is under Recents or Downloads, and its name begins with “stikk”.',
    ],
    note: 'From then on, use the app. What you do in Safari does not follow by itself.',
  },
  report: {
    fates: {
      added: 'Added',
      updated: 'Brought up to date',
      both: 'Kept in both versions',
      had: 'Already here',
      own: 'Kept as chosen here',
      stranded: 'Cannot be sent from here',
      elsewhere: 'Not added: cannot be used here',
      unchecked: 'Not added yet',
      'not-stored': 'Could not be stored',
      newer: 'Not added: from a newer Stikk',
      damaged: 'Not added: damaged in the file',
    } satisfies Record<Fate, string>,
    advice,
    elsewhere: (server: string | null) =>
      `This belongs to ${server ? `Stikk at ${server}` : 'another Stikk'}. It is still in the file, so keep the file, and load it there.`,
    unknownPart:
      'The file also holds something that only a newer Stikk can read. Go home and update, then load it again.',
    empty: 'The file holds nothing to add.',
    nothingAdded: 'Nothing was added.',
    home: 'Go to the first screen',
  },
  faults: {
    foreign:
      'This file is not from “Move everything”. A club’s list of results is imported in the club, and a single deal opens under “Open a deal”.',
    newer: 'The file was made by a newer Stikk. Go home and update, then try again.',
    'cut-off': 'The file is cut off or damaged. Try another copy of it.',
    unreadable: 'The browser could not read the file. Choose it again.',
    'too-large': (megabytes: number) => `The file is over the limit of ${megabytes} MB.`,
    damaged: (match: number) => `Match ${match} in the file is damaged.`,
    damagedDeal: (match: number, deal: number) =>
      `Deal ${deal} of match ${match} in the file is damaged.`,
    'bad-field': 'Its players, rules, date or other details cannot be read.',
    'wrong-length': 'It has too few deals, or too many.',
    'foreign-deal': 'It has other rules than the match.',
  },
};

export type MoveText = typeof en;
