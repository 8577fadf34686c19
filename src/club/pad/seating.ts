import { cleanName, nameKey } from '../../input/names.ts';
import { LIMITS } from '../result.ts';

export type NameFault = 'empty' | 'too-long' | 'repeated';

/** What is wrong with each seat's name, if anything. */
export function nameFaults(names: readonly string[]): (NameFault | null)[] {
  const keys = names.map(nameKey);
  return names.map(cleanName).map((name, seat) => {
    if (name === '') return 'empty';
    if (name.length > LIMITS.nameLength) return 'too-long';
    return keys.indexOf(nameKey(name)) < seat ? 'repeated' : null;
  });
}

/** The known names that have no seat yet, each once, in the order given. */
export function unseated(known: readonly string[], seated: readonly string[]): string[] {
  const met = new Set(seated.map(nameKey));
  return known.filter((name) => !met.has(nameKey(name)) && met.add(nameKey(name)));
}
