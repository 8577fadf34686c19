// The cards chosen for a pass or an exchange outlast a reload of their tab.
import { type Card, isCard } from '../../cards/card.ts';

const KEY = 'stikk.chosen';
const VERSION = 1;

function placeOf(decision: string): string {
  return `${location.pathname}${location.hash} ${decision}`;
}

export function recallChosen(decision: string): Card[] {
  try {
    const { version, place, cards } = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    return version === VERSION && place === placeOf(decision) ? cards.filter(isCard) : [];
  } catch {
    return [];
  }
}

export function keepChosen(decision: string, cards: readonly Card[]): void {
  try {
    const place = placeOf(decision);
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, place, cards }));
  } catch {
    // Without storage, the choice still lasts as long as the page.
  }
}
