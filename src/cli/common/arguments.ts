import { InvalidArgumentError } from 'commander';
import { BOT_LEVELS, type BotLevel } from '../../engine/bot.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { parseRules } from '../../engine/options.ts';
import { GAME_IDS, type GameId, parseGameId } from '../../games/list.ts';
import { LANGUAGES, type Language, parseLanguage } from '../../words/language.ts';
import { EXIT_USAGE, Failure } from './output.ts';

/** What both the help and the commands must know. The help loads no command. */
export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4747;
/** Marks an arena bot as an outside program. */
export const COMMAND_PREFIX = 'cmd:';
/** Marks a seat in `play` as the person at the keyboard. */
export const PERSON = 'you';
export const DEFAULT_OPPONENT = 'medium';

export type SeatKind = BotLevel | typeof PERSON;

function oneOf<Name extends string>(text: string, names: readonly Name[], also = ''): Name {
  const name = names.find((each) => each === text.trim().toLowerCase());
  if (name === undefined) throw new InvalidArgumentError(`Choose from ${names.join(', ')}${also}.`);
  return name;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const seedArgument = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function hostArgument(text: string): string {
  // An empty host would mean every address, which nobody should get by an unset variable.
  if (text.trim() === '') throw new InvalidArgumentError('It must be a name or an address.');
  return text.trim();
}

export function gameArgument(text: string): GameId {
  return parseGameId(text) ?? oneOf(text, GAME_IDS);
}

export function languageArgument(text: string): Language {
  return parseLanguage(text) ?? oneOf(text, LANGUAGES);
}

export function levelArgument(text: string): BotLevel {
  return oneOf(text, BOT_LEVELS);
}

export function seatsArgument(text: string): SeatKind[] {
  return text.split(',').map((seat) => oneOf(seat, [PERSON, ...BOT_LEVELS], ', with commas'));
}

/** A level, or an outside program. */
export function contenderArgument(text: string): string {
  if (!text.startsWith(COMMAND_PREFIX)) {
    return oneOf(text, BOT_LEVELS, ` or ${COMMAND_PREFIX}COMMAND`);
  }
  if (text.trim() === COMMAND_PREFIX) throw new InvalidArgumentError('The command is missing.');
  return text;
}

export function jsonArgument(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`It must be JSON, with its quotes: '{"tie": "play-on"}'.`);
  }
}

/** The value of `--rules`, which can only be checked once the game is known. */
export function rulesArgument(game: Game, given: unknown): GameTypes['rules'] {
  const rules = parseRules(game.options, given, 'refuse');
  if (!rules.ok) throw new Failure(`--rules: ${rules.error.message}`, EXIT_USAGE);
  return rules.value;
}
