import type { Seat } from '../../../engine/seats.ts';
import type { Who } from '../../text/format.ts';

function points(count: number | string): string {
  return /^−?1$/.test(String(count)) ? `${count} point` : `${count} points`;
}

export const en = {
  title: 'Replay',
  leave: 'Back',
  openAnother: 'Open',
  player: (seat: Seat) => `Player ${seat + 1}`,
  beforePlay: 'before play',
  trickOf: (trick: number, tricks: number) => `trick ${trick} of ${tricks}`,
  cards: (count: number) => (count === 1 ? '1 card' : `${count} cards`),
  points: (count: string) => points(count),
  leaving: 'goes next',
  lead: 'Lead',
  inTrick: 'In the trick',
  dealt: 'The cards are dealt.',
  passed: 'The cards are passed.',
  toPass: (way: string) => `The raised cards are passed ${way}.`,
  toExchange: (who: Who) => (who ? `${who} is to exchange.` : 'You are to exchange.'),
  toDiscard: (who: Who) => `${who ?? 'You'} will discard the raised cards.`,
  toPlay: (who: Who) => (who ? `${who} is to play.` : 'Your turn.'),
  playFromHere: 'Play from here',
  inSeatOf: (name: string) => `as ${name}`,
  steps: {
    slider: 'Place in the deal',
    trickBack: 'Previous trick',
    back: 'Previous',
    next: 'Next',
    nextTrick: 'Next trick',
    keys: 'The arrow keys go a card at a time, and with Shift a trick.',
  },
  view: {
    label: 'Which cards to show',
    allOpen: 'All hands open',
    asSeen: (who: Who) => `As ${who ?? 'you'} saw it`,
  },
  share: {
    title: 'Share the deal',
    link: 'Link to the deal',
    linkHint: 'It opens at this place in the deal, and holds all the cards and the names.',
    fileHint: 'A file holds the cards and the play, but no names.',
    save: 'Save as a file',
  },
  line: {
    subtitle: 'Another try',
    better: (by: number) => `${points(by)} better this time!`,
    worse: (by: number) => `${points(by)} worse this time`,
    level: 'The same score this time',
    points: 'Points',
    before: 'First time',
    now: 'Now',
    untouched: 'This try does not count. The deal stands as it was first played.',
    again: 'Try again',
    back: 'Back to the replay',
  },
  open: {
    title: 'Open a deal',
    about: 'Step through a deal that someone has sent you, or one that you have saved.',
    choose: 'Choose a file of deals',
    limits: (deals: number, megabytes: number) => `Up to ${deals} deals and ${megabytes} MB.`,
    entry: (number: number) => `No. ${number}`,
    points: (list: string) => `points ${list}`,
    see: 'Replay',
    problems: {
      unreadable: 'The browser could not read the file. Choose it again.',
      'too-large': 'The file is too large. Split it into smaller files.',
      'too-many': 'The file holds too many deals. Split it into smaller files.',
      empty: 'The file is empty.',
      'not-records': 'This is not a file of deals from Stikk. Such a file’s name ends in .jsonl.',
      history: 'This file holds a whole history. Load it under “My history”.',
    },
  },
  faults: {
    'not-json': 'The text is cut off or garbled.',
    'not-a-deal': 'This is not a deal of Hearts or Sprøyte.',
    newer: 'The deal was saved by a newer Stikk. Update Stikk to open it.',
    swap: 'A pass or an exchange breaks the rules.',
    field: (field: string) => `The field “${field}” is missing or wrong.`,
    'card-twice': (card: string) => `The ${card} is dealt twice.`,
    'play-count': (found: number, wanted: number) =>
      `Cards played: ${found}. A whole deal has ${wanted}.`,
    'out-of-turn': (play: number) => `Card no. ${play} is played out of turn.`,
    'not-held': (play: number) => `Card no. ${play} is played by someone who does not hold it.`,
    illegal: (play: number) => `Card no. ${play} is played against the rules.`,
  },
};

export type ReplayText = typeof en;
