import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import { LEVELS, type Level } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { allows, listOptions, type OptionValue } from '../../engine/options.ts';
import { GAME_IDS, GAMES, type GameId } from '../../games/list.ts';
import { FACES, type FaceId } from '../../words/faces.ts';
import { LANGUAGES, type Language } from '../../words/language.ts';
import { localValue, type StoredFormat } from './local-store.ts';

const SETTINGS_VERSION = 1;
export const MAX_NAME_LENGTH = 30;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];
export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const BACKS = ['blue', 'red', 'ochre'] as const;
/** From left to right. `alternating` keeps red and black apart also when a suit is missing. */
export const SUIT_ORDERS = ['alternating', 'SHCD', 'SHDC', 'CDHS', 'HSDC'] as const;
export type HouseRules = Readonly<Record<string, OptionValue>>;

export interface Settings {
  /** Null follows the browser. */
  readonly language: Language | null;
  readonly name: string;
  readonly level: Level;
  readonly rules: Readonly<Record<GameId, HouseRules>>;
  readonly speed: Speed;
  readonly oneTap: boolean;
  readonly fourColours: boolean;
  /** A chime on one's turn at an online table. */
  readonly sound: boolean;
  /** Silences that, and every other sound. */
  readonly muted: boolean;
  readonly vibrates: boolean;
  /** Null until one is chosen. */
  readonly face: FaceId | null;
  readonly felt: (typeof FELTS)[number];
  readonly back: (typeof BACKS)[number];
  readonly suitOrder: (typeof SUIT_ORDERS)[number];
  readonly highFirst: boolean;
  readonly trumpsFirst: boolean;
  readonly playsForced: boolean;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function oneOf<Value>(values: readonly Value[], given: unknown): Value | undefined {
  return values.find((value) => value === given);
}

function readHouseRules(game: Game, stored: unknown): HouseRules {
  const given = fieldsOf(stored);
  const entries = listOptions(game.options).map(([name, option]) => [
    name,
    allows(option, given[name]) ? given[name] : option.default,
  ]);
  return Object.fromEntries(entries);
}

/** Reads field by field, so that one damaged or missing value costs only itself. */
export function readSettings(stored: unknown): Settings {
  const given = fieldsOf(stored);
  const rules = GAME_IDS.map((id) => [id, readHouseRules(GAMES[id], fieldsOf(given.rules)[id])]);
  return {
    language: oneOf(LANGUAGES, given.language) ?? null,
    name: typeof given.name === 'string' ? given.name.slice(0, MAX_NAME_LENGTH) : '',
    level: oneOf(LEVELS, given.level) ?? 'medium',
    rules: Object.fromEntries(rules),
    speed: oneOf(SPEEDS, given.speed) ?? 'normal',
    oneTap: given.oneTap === true,
    fourColours: given.fourColours === true,
    sound: given.sound === true,
    muted: given.muted === true,
    vibrates: given.vibrates !== false,
    face: oneOf(FACES, given.face) ?? null,
    felt: oneOf(FELTS, given.felt) ?? 'green',
    back: oneOf(BACKS, given.back) ?? 'blue',
    suitOrder: oneOf(SUIT_ORDERS, given.suitOrder) ?? 'alternating',
    highFirst: given.highFirst === true,
    trumpsFirst: given.trumpsFirst === true,
    playsForced: given.playsForced === true,
  };
}

/** Kept as it was stored, so that the fields of a later version are left as they are. */
const FORMAT: StoredFormat<object> = {
  read: (stored) => ({ value: fieldsOf(stored) }),
  write: (fields) => ({ version: SETTINGS_VERSION, ...fields }),
};

const stored = localValue('stikk.settings', FORMAT, {});
const settings = computed(stored, readSettings);

export const settingsSaved = stored.saved;

/** As they are stored: only the fields that somebody has set. */
export function chosenSettings(): object {
  return stored.get();
}

export function currentSettings(): Settings {
  return settings.get();
}

export function useSettings(): Settings {
  return useStore(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  stored.store({ ...stored.get(), ...change });
}
