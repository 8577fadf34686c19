// Solo matches that stand at a wanted moment, found by seeded play and put into a browser.
import { pick, seededRandom, shuffled } from '../../../src/cards/random.ts';
import { matchRequest, seatsToAct } from '../../../src/engine/match.ts';
import { defaultRules } from '../../../src/engine/options.ts';
import { GAMES } from '../../../src/games/list.ts';
import { routineEvent } from '../../../src/table/own-event.ts';
import { snapshotOf } from '../../../src/table/snapshot.ts';
import { actionEvent, applyEvent, emptyTable } from '../../../src/table/state.ts';

const BOTS = ['Idun', 'Odin', 'Loke'];
const SEEDS_TRIED = 5000;

function randomEvent(match, random) {
  const { seat, ask, legal, limit } = matchRequest(match, seatsToAct(match)[0]);
  if (ask === 'play') return actionEvent(seat, { card: pick(legal, random) });
  return actionEvent(seat, { cards: shuffled(legal, random).slice(0, Math.min(limit ?? 3, 4)) });
}

/** The first match of random play in which `isWanted` holds of what the person sees. */
export function matchAt(
  game,
  isWanted,
  { rules = {}, names = ['', ...BOTS], bot = 'medium' } = {},
) {
  const players = names
    .slice(0, GAMES[game].seats)
    .map((name, seat) => ({ name, bot: seat === 0 ? null : bot }));
  const terms = { game, rules: { ...defaultRules(GAMES[game].options), ...rules }, players };
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const random = seededRandom(seed);
    const events = [];
    let state = emptyTable(terms);
    while (!snapshotOf(state, 0)?.winners) {
      events.push(routineEvent(state.match, random) ?? randomEvent(state.match, random));
      state = applyEvent(state, events.at(-1)).value;
      if (isWanted(snapshotOf(state, 0))) return { terms, events };
    }
  }
  throw new Error('No such match was found');
}

/** Runs in the page. */
function store(match) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('stikk', 1);
    opening.onupgradeneeded = () =>
      opening.result
        .createObjectStore('matches', { keyPath: 'id' })
        .createIndex('status', 'status');
    opening.onerror = reject;
    opening.onsuccess = () => {
      const change = opening.result.transaction('matches', 'readwrite');
      change.objectStore('matches').put(match);
      change.oncomplete = () => resolve(opening.result.close());
    };
  });
}

let planted = 0;

export async function openPlanted(page, match) {
  const id = `planted${++planted}`;
  await page.goto('/');
  const now = Date.now();
  await page.evaluate(store, {
    version: 1,
    id,
    status: 'open',
    startedAt: now,
    playedAt: now,
    ...match,
  });
  await page.goto(`/match/${id}`);
  await page.locator('.table').waitFor();
}
