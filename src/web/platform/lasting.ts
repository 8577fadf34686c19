// Browsers may clear what a site keeps: Safari does after a week without a visit.
import { atom } from 'nanostores';

/** Whether the browser has promised to keep all that is stored. Null until it has said. */
export const isLasting = atom<boolean | null>(null);

let hasAsked = false;

/** Plain HTTP can neither ask nor be told. */
async function settle(question: 'persist' | 'persisted'): Promise<void> {
  const isPromised = await navigator.storage?.[question]?.().catch(() => false);
  isLasting.set(isLasting.get() || isPromised === true);
}

export function findWhetherLasting(): void {
  void settle('persisted');
}

/** For whoever has just stored something worth keeping. Firefox asks the user, so we ask once. */
export function askForLastingStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  void settle('persist');
}
