// A deal as a link. Each move is a choice among the legal ones, so no link holds an illegal deal.
import { at } from '../../cards/at.ts';
import { sortCards } from '../../cards/card.ts';
import { BOT_LEVELS, type BotLevel } from '../../engine/bot.ts';
import type { Action, Game, Request } from '../../engine/game.ts';
import { dealRequest } from '../../engine/match.ts';
import { unwrap } from '../../engine/refusal.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import { GAME_IDS, GAMES } from '../../games/list.ts';
import { type DigitReader, type DigitWriter, YES_OR_NO } from '../share/link/digits.ts';
import { type Opened, seal, unseal } from '../share/link/envelope.ts';
import { readName, readRules, writeName, writeRules } from '../share/link/parts.ts';
import { readDrawn, setupDigits, writeDrawn } from '../share/link/setups.ts';
import { dealsOf, type Story, storyOf } from './story.ts';

const LEVELS_OR_NONE = [null, ...BOT_LEVELS];

/** How a deal is looked at. */
export interface Viewpoint {
  readonly seat: Seat;
  readonly allOpen: boolean;
  /** How many of the deal's actions have happened. */
  readonly done: number;
}

export interface DealLink {
  readonly story: Story;
  readonly viewpoint: Viewpoint;
  /** By seat. Any may be empty. */
  readonly names: readonly string[];
  /** The seat that the reader played. A link that is sent to others has none. */
  readonly reader: Seat | null;
  /** The level that the bots played at, if that is known. */
  readonly level: BotLevel | null;
}

function writeAction(digits: DigitWriter, { legal }: Request, action: Action): void {
  if ('card' in action) {
    digits.oneOf(legal, action.card);
  } else {
    digits.below(legal.length + 1, action.cards.length);
    writeDrawn(digits, legal, sortCards(action.cards));
  }
}

function readAction(digits: DigitReader, { ask, seat, legal }: Request): Action {
  if (ask === 'play') return { seat, card: digits.oneOf(legal) };
  return { seat, cards: readDrawn(digits, legal, digits.below(legal.length + 1)) };
}

function writeStory(digits: DigitWriter, story: Story): void {
  const game: Game = GAMES[story.game];
  digits.oneOf(GAME_IDS, story.game);
  writeRules(digits, game, story.rules);
  setupDigits(story.game).write(digits, story.setup);
  const deals = dealsOf(story);
  for (const [done, action] of story.actions.entries()) {
    writeAction(digits, dealRequest(game, at(deals, done), action.seat), action);
  }
}

function readStory(digits: DigitReader): Story {
  const id = digits.oneOf(GAME_IDS);
  const game: Game = GAMES[id];
  const rules = readRules(digits, game);
  const setup = setupDigits(id).read(digits);
  const actions: Action[] = [];
  for (let deal = game.start(rules, setup); game.toAct(deal).length > 0; ) {
    const action = readAction(digits, dealRequest(game, deal, at(game.toAct(deal), 0)));
    actions.push(action);
    deal = unwrap(game.apply(deal, action));
  }
  return { game: id, rules, setup, actions };
}

export function pathOf({ story, viewpoint, names, reader, level }: DealLink): string {
  const seats = allSeats(GAMES[story.game].seats);
  return seal('deal', (digits) => {
    writeStory(digits, story);
    digits.oneOf(seats, viewpoint.seat);
    digits.oneOf(YES_OR_NO, viewpoint.allOpen);
    digits.below(story.actions.length + 1, viewpoint.done);
    digits.oneOf([null, ...seats], reader);
    digits.oneOf(LEVELS_OR_NONE, level);
    for (const seat of seats) writeName(digits, names[seat] ?? '');
  });
}

export function readDealLink(link: string): Opened<DealLink> {
  return unseal('deal', link, (digits) => {
    const story = readStory(digits);
    const seats = allSeats(GAMES[story.game].seats);
    const seat = digits.oneOf(seats);
    const allOpen = digits.oneOf(YES_OR_NO);
    const done = digits.below(story.actions.length + 1);
    const reader = digits.oneOf([null, ...seats]);
    const level = digits.oneOf(LEVELS_OR_NONE);
    const names = seats.map(() => readName(digits));
    return { story, viewpoint: { seat, allOpen, done }, names, reader, level };
  });
}

interface Place {
  /** The reader's seat. */
  readonly seat: Seat;
  readonly names: readonly string[];
  /** Opens just before this play, from 0, or before the seat's pass or exchange. */
  readonly play?: number | 'swap' | undefined;
  readonly level?: BotLevel | null;
}

function doneBefore({ actions }: Story, { seat, play }: Place): number {
  if (play === undefined) return 0;
  if (play !== 'swap') return actions.findIndex((action) => 'card' in action) + play;
  const swap = actions.findIndex((action) => 'cards' in action && action.seat === seat);
  return Math.max(0, swap);
}

/** Where one of its players replays a deal. Throws if the record is damaged. */
export function dealPath(record: object, place: Place): string {
  const { seat, names, play, level = null } = place;
  const story = unwrap(storyOf(record));
  const viewpoint = { seat, allOpen: play === undefined, done: doneBefore(story, place) };
  return pathOf({ story, viewpoint, names, reader: seat, level });
}

/** Where a deal from a file is replayed. A record does not tell who played it. */
export function namelessPath(story: Story): string {
  const viewpoint = { seat: 0, allOpen: true, done: 0 };
  return pathOf({ story, viewpoint, names: [], reader: null, level: null });
}
