import { observable, useObserved } from '../ui/observable.ts';
import { readSettings, SETTINGS_VERSION, type Settings } from './settings.ts';

const KEY = 'stikk.settings';

function readStored(): object {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

const settings = observable(readSettings(readStored()));
/** False once the browser has refused to keep a change. */
export const settingsSaved = observable(true);

window.addEventListener('storage', (event) => {
  if (event.key === KEY) settings.set(readSettings(readStored()));
});

export function currentSettings(): Settings {
  return settings.get();
}

export function useSettings(): Settings {
  return useObserved(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  try {
    // Fields that a later version stored are left as they are.
    const stored = { version: SETTINGS_VERSION, ...readStored(), ...change };
    localStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    settingsSaved.set(false);
  }
}
