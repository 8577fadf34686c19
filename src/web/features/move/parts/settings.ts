import { GAME_IDS } from '../../../../games/list.ts';
import type { Fate } from '../../../../move/verdict.ts';
import {
  changeSettings,
  chosenSettings,
  currentSettings,
  readSettings,
  type Settings,
  settingsSaved,
} from '../../../platform/settings.ts';
import { pagePart, type StorePart } from '../data/part.ts';

const DEFAULTS = readSettings({});

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Each game's house rules are one choice. They are stored together, so only a change tells. */
function choicesIn(stored: object): Map<string, unknown> {
  const { rules, ...settings } = readSettings(stored);
  const isSet = ([name, value]: [string, unknown]): boolean =>
    value !== '' && value !== null && value === Reflect.get(stored, name);
  const changed = GAME_IDS.filter((game) => !isSame(rules[game], DEFAULTS.rules[game]));
  return new Map([
    ...Object.entries(settings).filter(isSet),
    ...changed.map((game): [string, unknown] => [game, rules[game]]),
  ]);
}

function choose(name: string, value: unknown): void {
  const { rules } = currentSettings();
  const change = name in rules ? { rules: { ...rules, [name]: value } } : { [name]: value };
  changeSettings(change as Partial<Settings>);
}

/** What has been chosen here stands. */
function take(item: unknown): Fate[] {
  const here = choicesIn(chosenSettings());
  const given = [...choicesIn(Object(item))];
  const unset = given.filter(([name]) => !here.has(name));
  for (const [name, value] of unset) choose(name, value);
  if (!settingsSaved.get()) changeSettings({});
  if (!settingsSaved.get()) return ['not-stored'];
  const differs = given.some(([name, value]) => here.has(name) && !isSame(here.get(name), value));
  if (differs) return unset.length > 0 ? ['added', 'own'] : ['own'];
  return [unset.length > 0 ? 'added' : 'had'];
}

export const settingsPart: StorePart = pagePart({
  name: 'settings',
  thing: 'settings',
  stores: ['stikk.settings'],
  items: () => (choicesIn(chosenSettings()).size > 0 ? [chosenSettings()] : []),
  take: (item) => take(item).map((fate) => ({ thing: 'settings', fate })),
});
