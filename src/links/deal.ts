// A deal as a link. It is played through as it is read, so no link holds an illegal deal.
import { at } from '../cards/at.ts';
import { type Card, sortCards } from '../cards/card.ts';
import type { MatchStanding } from '../coach/types.ts';
import { cardsOf } from '../engine/actions.ts';
import { BOT_LEVELS, type BotLevel } from '../engine/bot.ts';
import type { DigitReader, DigitWriter } from '../engine/digits.ts';
import type { Choice, Request } from '../engine/game.ts';
import { unwrap } from '../engine/refusal.ts';
import { allSeats, type Seat } from '../engine/seats.ts';
import { FORMATS } from '../games/formats.ts';
import { GAMES } from '../games/list.ts';
import { dealsOf, playStory, type Story, storyOf } from '../replay/story.ts';
import { type DealLink, readGame, readPlayer, writeGame, writePlayer } from './content.ts';
import { type Opened, seal, unseal } from './envelope.ts';
import { readDealVersion1 } from './version-1.ts';

function writeChoice(digits: DigitWriter, hand: readonly Card[], choice: Choice): void {
  if ('cards' in choice) digits.count(choice.cards.length);
  digits.drawn(hand, sortCards(cardsOf(choice)));
}

function readChoice(digits: DigitReader, { ask, hand }: Request): Choice {
  if (ask === 'play') return { card: digits.oneOf(hand) };
  return { cards: digits.drawn(hand, digits.count(hand.length)) };
}

function writeStanding(digits: DigitWriter, { totals, dealsLeft }: MatchStanding): void {
  digits.flag(totals !== undefined);
  for (const total of totals ?? []) digits.integer(total);
  digits.count(dealsLeft === undefined ? 0 : dealsLeft + 1);
}

function readStanding(digits: DigitReader, seats: readonly Seat[]): MatchStanding | undefined {
  const totals = digits.flag() && seats.map(() => digits.integer());
  const dealsLeft = digits.count() - 1;
  return totals ? { totals, ...(dealsLeft >= 0 && { dealsLeft }) } : undefined;
}

export function dealLinkPath(link: DealLink): string {
  const { story, viewpoint, names, reader, level, standing = {}, stoodIn = [] } = link;
  const seats = allSeats(GAMES[story.game].seats);
  const deals = dealsOf(story);
  return seal('deal', (digits) => {
    writeGame(digits, story);
    FORMATS[story.game].writeSetup(digits, story.setup);
    for (const [done, action] of story.actions.entries()) {
      writeChoice(digits, at(at(deals, done).hands, action.seat), action);
    }
    digits.oneOf(seats, viewpoint.seat);
    digits.flag(viewpoint.allOpen);
    digits.below(story.actions.length + 1, viewpoint.done);
    digits.oneOf([null, ...seats], reader);
    digits.flag(level !== null);
    if (level !== null) digits.name(level);
    for (const seat of seats) writePlayer(digits, names[seat] ?? '');
    writeStanding(digits, standing);
    digits.count(stoodIn.length);
    for (const place of stoodIn) digits.below(story.actions.length, place);
  });
}

function readVersion2(digits: DigitReader): DealLink {
  const { game, rules } = readGame(digits);
  const setup = FORMATS[game].readSetup(digits);
  const story = playStory({ game, rules, setup }, (request) => readChoice(digits, request));
  const seats = allSeats(GAMES[game].seats);
  const seat = digits.oneOf(seats);
  const allOpen = digits.flag();
  const done = digits.below(story.actions.length + 1);
  const reader = digits.oneOf([null, ...seats]);
  const level = digits.flag() ? digits.name(BOT_LEVELS) : null;
  const names = seats.map(() => readPlayer(digits));
  const standing = readStanding(digits, seats);
  const { length } = story.actions;
  const stoodIn = Array.from({ length: digits.count(length) }, () => digits.below(length));
  const link = { story, viewpoint: { seat, allOpen, done }, names, reader, level, standing };
  return stoodIn.length > 0 ? { ...link, stoodIn } : link;
}

export function readDealLink(link: string): Opened<DealLink> {
  return unseal('deal', link, { 1: readDealVersion1, 2: readVersion2 });
}

interface ReplayStart {
  /** The reader's seat. */
  readonly seat: Seat;
  readonly names: readonly string[];
  /** Opens just before this play, from 0, or before the seat's pass or exchange. */
  readonly play?: number | 'swap' | undefined;
  readonly level?: BotLevel | null;
  readonly standing?: MatchStanding;
  /** The seat's decisions that a bot made. */
  readonly stoodIn?: readonly (number | 'swap')[];
}

function doneBefore(
  { actions }: Story,
  { seat, play }: Pick<ReplayStart, 'seat' | 'play'>,
): number {
  if (play === undefined) return 0;
  if (play !== 'swap') return actions.findIndex((action) => 'card' in action) + play;
  const swap = actions.findIndex((action) => 'cards' in action && action.seat === seat);
  return Math.max(0, swap);
}

/** Where one of its players replays a deal. Throws if the record is damaged. */
export function dealPath(record: object, place: ReplayStart): string {
  const { seat, names, play, level = null, standing } = place;
  const story = unwrap(storyOf(record));
  const viewpoint = { seat, allOpen: play === undefined, done: doneBefore(story, place) };
  const places = new Set(place.stoodIn?.map((each) => doneBefore(story, { seat, play: each })));
  const stoodIn = [...places].filter((each) => story.actions[each]?.seat === seat);
  return dealLinkPath({ story, viewpoint, names, reader: seat, level, standing, stoodIn });
}

/** Where a deal from a file is replayed. A record does not tell who played it. */
export function namelessPath(story: Story): string {
  const viewpoint = { seat: 0, allOpen: true, done: 0 };
  return dealLinkPath({ story, viewpoint, names: [], reader: null, level: null });
}
