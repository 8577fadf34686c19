// What the two kinds of link hold, and the parts that they share.

import type { Day } from '../club/day.ts';
import type { MatchStanding } from '../coach/types.ts';
import type { BotLevel, Level } from '../engine/bot.ts';
import { type DigitReader, type DigitWriter, UnknownName } from '../engine/digits.ts';
import type { Setup } from '../engine/game.ts';
import { listOptions, type Option, type OptionValue, parseRules } from '../engine/options.ts';
import type { Seat } from '../engine/seats.ts';
import { GAME_IDS, GAMES } from '../games/list.ts';
import { cleanName } from '../input/names.ts';
import type { GameWithRules, Story } from '../replay/story.ts';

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
  /** For the coach, where the deal was part of a match. */
  readonly standing?: MatchStanding;
  /** The places, among the deal's actions, of those that a bot made for a person. */
  readonly stoodIn?: readonly number[];
}

/** One player's points in each deal. */
export interface Effort {
  readonly points: readonly number[];
  /** True if an undo or a hint was used. */
  readonly assisted: boolean;
  /** The player had played these cards before. */
  readonly again?: true | undefined;
}

export interface Sender extends Effort {
  /** May be empty. */
  readonly name: string;
}

/** "Same cards": the deals of a finished solo match, and what its player made of them. */
export interface Challenge extends GameWithRules {
  readonly level: Level;
  readonly setups: readonly Setup[];
  readonly sender: Sender;
  /** Of a deal of the day. */
  readonly day?: Day | undefined;
}

/** In UTF-16 units. A longer name is cut short. */
const LONGEST_NAME = 40;
const UNIT_VALUES = 2 ** 16;
const LATIN_VALUES = 2 ** 8;

export function writePlayer(digits: DigitWriter, name: string): void {
  // Half an emoji at the cut would show as a box.
  const kept = name.slice(0, LONGEST_NAME).replace(/[\ud800-\udbff]$/, '');
  const units = kept.split('').map((unit) => unit.charCodeAt(0));
  const isWide = units.some((unit) => unit >= LATIN_VALUES);
  digits.count(units.length);
  digits.flag(isWide);
  for (const unit of units) digits.below(isWide ? UNIT_VALUES : LATIN_VALUES, unit);
}

/** Anyone can make a link, so the name loses what would break a line or turn the writing. */
export function readPlayer(
  digits: DigitReader,
  length: number = digits.count(LONGEST_NAME),
): string {
  const values = digits.flag() ? UNIT_VALUES : LATIN_VALUES;
  return cleanName(String.fromCharCode(...Array.from({ length }, () => digits.below(values))));
}

/** A rule at its default is left out, so a Stikk that lacks the rule still opens the link. */
export function writeGame(digits: DigitWriter, { game, rules }: GameWithRules): void {
  digits.name(game);
  for (const [name, option] of listOptions(GAMES[game].options)) {
    const value: OptionValue = Reflect.get(rules, name) ?? option.default;
    if (value === option.default) continue;
    digits.flag(true);
    digits.name(name);
    if (typeof value === 'number') digits.integer(value);
    else digits.name(String(value));
  }
  digits.flag(false);
}

function readValue(digits: DigitReader, option: Option): OptionValue {
  if (option.kind === 'number') return digits.integer();
  if (option.kind === 'switch') return digits.name(['true', 'false']) === 'true';
  return digits.name(option.values.map(String));
}

export function readGame(digits: DigitReader): GameWithRules {
  const game = digits.name(GAME_IDS);
  const options = new Map(listOptions(GAMES[game].options));
  const changed: Record<string, OptionValue> = {};
  while (digits.flag()) {
    const name = digits.name([...options.keys()]);
    changed[name] = readValue(digits, options.get(name) as Option);
  }
  const rules = parseRules(GAMES[game].options, changed, 'refuse');
  // Only a later Stikk can have written a number that this one does not allow.
  if (!rules.ok) throw new UnknownName();
  return { game, rules: rules.value };
}
