// The parts that both kinds of link hold.
import { cleanName } from '../../../club/names.ts';
import type { Game, GameTypes } from '../../../engine/game.ts';
import { listOptions, type Option, type OptionValue } from '../../../engine/options.ts';
import { type DigitReader, type DigitWriter, YES_OR_NO } from './digits.ts';

/** In UTF-16 units. A longer name is cut short. */
const LONGEST_NAME = 40;
const UNIT_VALUES = 2 ** 16;
const LATIN_VALUES = 2 ** 8;

export function writeName(digits: DigitWriter, name: string): void {
  // Half an emoji at the cut would show as a box.
  const kept = name.slice(0, LONGEST_NAME).replace(/[\ud800-\udbff]$/, '');
  const units = kept.split('').map((unit) => unit.charCodeAt(0));
  const isWide = units.some((unit) => unit >= LATIN_VALUES);
  digits.below(LONGEST_NAME + 1, units.length);
  digits.oneOf(YES_OR_NO, isWide);
  for (const unit of units) digits.below(isWide ? UNIT_VALUES : LATIN_VALUES, unit);
}

/** Anyone can make a link, so the name loses what would break a line or turn the writing. */
export function readName(digits: DigitReader): string {
  const length = digits.below(LONGEST_NAME + 1);
  const values = digits.oneOf(YES_OR_NO) ? UNIT_VALUES : LATIN_VALUES;
  return cleanName(String.fromCharCode(...Array.from({ length }, () => digits.below(values))));
}

function valuesOf(option: Option): readonly OptionValue[] {
  if (option.kind === 'switch') return YES_OR_NO;
  if (option.kind === 'choice') return option.values;
  return Array.from({ length: option.max - option.min + 1 }, (_, step) => option.min + step);
}

export function writeRules(digits: DigitWriter, game: Game, rules: GameTypes['rules']): void {
  const chosen = new Map<string, unknown>(Object.entries(rules));
  for (const [name, option] of listOptions(game.options)) {
    digits.oneOf<unknown>(valuesOf(option), chosen.get(name));
  }
}

export function readRules(digits: DigitReader, game: Game): GameTypes['rules'] {
  const chosen = listOptions(game.options).map(([name, option]) => [
    name,
    digits.oneOf(valuesOf(option)),
  ]);
  return Object.fromEntries(chosen);
}
