import { afterEach, beforeEach, expect, it, vi } from 'vitest';

const CLUB = { id: 'club', name: 'Klubben', editKey: 'key', players: [] };
const won = (name, date = '2025-01-11') => ({ date, game: 'hearts', winners: [name] });
let outbox = null;
let arrived = [];
const beforeArrival = vi.fn();

beforeEach(async () => {
  arrived = [];
  beforeArrival.mockReset();
  vi.resetModules();
  // Without localStorage, records live on in memory.
  vi.stubGlobal('localStorage', undefined);
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { documentElement: { hasAttribute: () => true } });
  vi.stubGlobal('fetch', async (_, { body }) => {
    const [name] = JSON.parse(body).result.winners;
    await beforeArrival(name);
    arrived.push(name);
    return Response.json({});
  });
  (await import('../club/data/known-clubs.ts')).knownClubs.store([CLUB]);
  outbox = { ...(await import('./outbox.ts')), ...(await import('./parcels.ts')) };
});
afterEach(() => vi.unstubAllGlobals());

it('holds a day behind a match that failed, and lets other days pass', async () => {
  beforeArrival.mockImplementation((name) => name === 'A' && Promise.reject(new Error('lost')));
  await outbox.post('a', CLUB, won('A'));
  await outbox.post('b', CLUB, won('B'));
  await outbox.post('c', CLUB, won('C', '2025-01-12'));
  expect(outbox.parcels.read('b').value).toMatchObject({ state: 'waiting', failure: 'unanswered' });
  beforeArrival.mockReset();
  await outbox.sendWaiting();
  expect(arrived).toEqual(['C', 'A', 'B']);
});

it('lets no match overtake one that is under way', async () => {
  beforeArrival.mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve)));
  await Promise.all([outbox.post('a', CLUB, won('A')), outbox.post('b', CLUB, won('B'))]);
  expect(arrived).toEqual(['A', 'B']);
});
