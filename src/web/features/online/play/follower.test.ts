import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { snapshotOf } from '../../../../table/snapshot.ts';
import { openTable, playToEnd, termsOf } from '../../../../table/testing/tables.ts';
import { Follower } from './follower.ts';

const PAGE = 30;
/** A deal of Sprøyte: the shuffle, three exchanges and 36 cards. */
const DEAL = 40;
let states = [];

beforeAll(async () => {
  const opened = await openTable(termsOf('sproyte', { rules: { rounds: 1 } }));
  await playToEnd(opened.table);
  states = opened.states;
});
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function range(from, to) {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The first sequence from this one on at which seat 0 is asked. */
function turnFrom(sequence) {
  return states.find((state) => state.sequence >= sequence && snapshotOf(state, 0).turn).sequence;
}

/** A page at a table whose server is at `page.sequence`. `device` outlasts a reload. */
function openPage({ pace = 'slow', seat = 0, lastMove = 1, device = {}, hidden = false } = {}) {
  const page = {
    pictures: [],
    joined: [],
    device,
    hidden,
    seat,
    lastMove,
    fetches: 0,
    byBot: 1,
    isDown: false,
  };
  page.players = ['Anna', 'Bo', 'Carl'].map((name) => ({ name, bot: null }));
  const snapshotAt = (sequence) => ({
    ...snapshotOf(states[sequence - 1], page.seat),
    players: page.players,
  });
  const follower = new Follower({
    clock: {
      after(milliseconds, then) {
        const timer = setTimeout(then, milliseconds);
        return () => clearTimeout(timer);
      },
      stopwatch() {
        const start = Date.now();
        return () => Date.now() - start;
      },
    },
    draw(picture) {
      page.picture = picture;
      page.pictures.push({ ...picture, at: Date.now() });
    },
    joined: (taken) => page.joined.push(taken),
    async fetchMissed(after = page.seat === null ? page.sequence : page.lastMove) {
      page.fetches++;
      const all = range(after, page.sequence);
      const snapshots = all.slice(0, PAGE).map(snapshotAt);
      return page.isDown ? null : { snapshots, more: all.length > PAGE };
    },
    isHidden: () => page.hidden,
    recall: () => device.watched,
    remember: (watched) => Object.assign(device, { watched }),
  });

  return Object.assign(page, {
    follower,
    hear(sequence, rewound = false) {
      page.sequence = sequence;
      const seats = page.players.map(() => ({ byBot: page.byBot }));
      follower.hear({ pace, seat: page.seat, seats, snapshot: snapshotAt(sequence) }, rewound);
    },
    hide() {
      page.hidden = true;
      follower.leave();
    },
    /** Watches all there is, and returns the deals whose score sheets came up. */
    async watch() {
      const sheets = [];
      for (;;) {
        await vi.runAllTimersAsync();
        const { phase, snapshot } = page.picture.scene;
        if (phase === 'scoring') sheets.push(snapshot.dealIndex);
        if (phase !== 'scoring' || snapshot.sequence === page.sequence) return sheets;
        follower.proceed();
      }
    },
    shown: () => [...new Set(page.pictures.map(({ scene }) => scene.snapshot.sequence))],
  });
}

it('shows all since the last move, with the score sheets, and asks only in the present', async () => {
  const page = openPage({ lastMove: 10 });
  const present = turnFrom(2 * DEAL + 10);
  page.hear(present);
  expect(await page.watch()).toEqual([0, 1]);
  expect(page.shown()).toEqual(range(10, present));

  const past = page.pictures.filter(({ scene }) => scene.snapshot.sequence < present);
  expect(past.every(({ isPast, stoodIn }) => isPast && stoodIn)).toBe(true);
  expect(past.filter(({ scene }) => scene.snapshot.turn)).toEqual([]);
  const firstSeen = (sequence) => past.find(({ scene }) => scene.snapshot.sequence === sequence).at;
  const pauses = range(11, DEAL).map((sequence) => firstSeen(sequence) - firstSeen(sequence - 1));
  expect(Math.min(...pauses)).toBeGreaterThanOrEqual(650);
  expect(page.picture).toMatchObject({ isPast: false, owesSheet: false });
  expect(page.picture.scene.snapshot.turn.ask).toBe('play');
});

it('blames no bot for the cards of the others', async () => {
  const lastMove = turnFrom(10) + 1;
  const page = openPage({ lastMove });
  page.hear(turnFrom(lastMove));
  await page.watch();
  expect(page.pictures.filter(({ isPast }) => isPast)).not.toEqual([]);
  expect(page.pictures.filter(({ stoodIn }) => stoodIn)).toEqual([]);
});

it('blames no bot for a forced card that was played at the person’s wish', async () => {
  const page = openPage({ lastMove: 10 });
  page.byBot = 0;
  page.hear(turnFrom(turnFrom(10) + 1));
  await page.watch();
  expect(page.pictures.filter(({ isPast }) => isPast)).not.toEqual([]);
  expect(page.pictures.filter(({ stoodIn }) => stoodIn)).toEqual([]);
});

it('goes on after a reload from what was watched, and replays nothing once all is seen', async () => {
  const first = openPage({ lastMove: 10 });
  first.hear(30);
  await vi.advanceTimersByTimeAsync(5000);
  first.hide();
  const reached = first.shown().at(-1);
  expect(reached).toBeGreaterThan(10);

  const second = openPage({ lastMove: 10, device: first.device });
  second.hear(30);
  await second.watch();
  expect(second.shown()).toEqual(range(reached, 30));

  const third = openPage({ lastMove: 10, device: first.device });
  third.hear(30);
  expect([third.shown(), third.fetches, third.picture.isPast]).toEqual([[30], 0, false]);
});

it.each([
  ['a move made on another device', 50, 12, 50],
  ['what was watched, pages after the last move', 5, 50, 50],
  ['the last move, when a restore has undone what was watched', 50, 99, 50],
])('begins at %s', async (_, lastMove, sequence, beginning) => {
  const page = openPage({
    lastMove,
    device: { watched: { seat: 0, sequence, sheets: 0, bots: [] } },
  });
  page.hear(55);
  expect(await page.watch()).toEqual([]);
  expect(page.shown()).toEqual(range(beginning, 55));
  expect(page.picture.owesSheet).toBe(false);
});

it('takes nothing for watched while the page is out of sight', async () => {
  const page = openPage({ lastMove: 10 });
  page.hear(10);
  await page.watch();
  page.hide();
  for (const sequence of range(11, 20)) page.hear(sequence);
  await vi.runAllTimersAsync();
  expect(page.device.watched.sequence).toBe(10);

  page.hidden = false;
  page.hear(20);
  expect(page.picture.isPast).toBe(true);
  await page.watch();
  expect(page.shown()).toEqual(range(10, 20));
});

it('catches up on a page that was opened out of sight, once it is looked at', async () => {
  const page = openPage({ lastMove: 10, hidden: true });
  page.hear(20);
  await vi.runAllTimersAsync();
  expect([page.shown(), page.device.watched]).toEqual([[20], undefined]);
  page.hidden = false;
  page.pictures.length = 0;
  page.hear(20);
  await page.watch();
  expect(page.shown()).toEqual([20, ...range(10, 19)]);
});

it('fills the gap that a lost connection leaves, and takes in what happens meanwhile', async () => {
  const page = openPage({ lastMove: 10 });
  page.hear(10);
  await page.watch();
  page.hear(20);
  await vi.advanceTimersByTimeAsync(2000);
  page.hear(21);
  page.hear(25);
  await page.watch();
  expect(page.shown()).toEqual(range(10, 25));
  expect(page.picture.isPast).toBe(false);
});

it('skips to the present, and still gives a score sheet, also after a reload', async () => {
  const page = openPage({ lastMove: 10 });
  page.hear(DEAL + 10);
  await vi.advanceTimersByTimeAsync(2000);
  page.follower.skip();
  await vi.runAllTimersAsync();
  expect(page.picture).toMatchObject({ isPast: false, owesSheet: true });
  expect(page.picture.scene.snapshot.sequence).toBe(DEAL + 10);

  const reloaded = openPage({ lastMove: 10, device: page.device });
  reloaded.hear(DEAL + 10);
  expect(reloaded.picture.owesSheet).toBe(true);
  reloaded.follower.proceed();
  expect(reloaded.picture.owesSheet).toBe(false);
});

it('plays on to the result of a match that ended meanwhile', async () => {
  const page = openPage({ lastMove: states.length - 5 });
  page.hear(states.length);
  expect(await page.watch()).toEqual([2]);
  expect(page.shown()).toHaveLength(6);
  expect(page.picture.scene.snapshot.winners).not.toBeNull();
});

it.each([
  ['at once', 0, 10],
  ['at a later page', 1, 10 + PAGE - 1],
])('shows the present if a fetch fails %s, and can try again', async (_, delay, reached) => {
  const page = openPage({
    lastMove: 10,
    device: { watched: { seat: 0, sequence: 10, sheets: 0, bots: [] } },
  });
  page.isDown = delay === 0;
  page.hear(DEAL + 10);
  await vi.advanceTimersByTimeAsync(delay);
  page.isDown = true;
  await page.watch();
  expect(page.picture).toMatchObject({ catchingUp: 'failed', isPast: false, owesSheet: true });

  page.isDown = false;
  page.follower.retry();
  page.pictures.length = 0;
  expect(await page.watch()).toEqual([0]);
  expect(page.shown()).toEqual(range(reached, DEAL + 10));
});

it('starts afresh when the server is restored while the past is shown', async () => {
  const page = openPage({ lastMove: 10 });
  page.hear(30);
  await vi.advanceTimersByTimeAsync(2000);
  page.hear(7, true);
  await vi.runAllTimersAsync();
  expect(page.picture).toMatchObject({ take: 2, isPast: false });
  expect([page.picture.scene.snapshot.sequence, page.device.watched.sequence]).toEqual([7, 7]);
});

it('shows a new spectator the present, and one who returns what they missed', async () => {
  const first = openPage({ seat: null });
  first.hear(20);
  expect([first.shown(), first.fetches]).toEqual([[20], 0]);
  const second = openPage({ seat: null, device: first.device });
  second.hear(25);
  await second.watch();
  expect(second.shown()).toEqual(range(20, 25));
});

it('catches up on a new device, which watches until its personal link is taken', async () => {
  const page = openPage({ seat: null, lastMove: 10 });
  page.hear(20);
  page.seat = 0;
  page.hear(20);
  await page.watch();
  expect(page.shown()).toEqual([20, ...range(10, 19)]);
});

it('shows the hand of a spectator who gets a seat before any card is played', () => {
  const page = openPage({ seat: null });
  page.hear(1);
  page.seat = 0;
  page.hear(1);
  expect(page.picture.scene.snapshot.view.hand).toHaveLength(12);
});

it('marks as past what has piled up behind a score sheet', async () => {
  const page = openPage({ seat: null });
  for (const sequence of range(DEAL, DEAL + 20)) page.hear(sequence);
  page.follower.proceed();
  expect(page.picture.isPast).toBe(true);
  await page.watch();
  expect(page.shown()).toEqual(range(DEAL, DEAL + 20));
});

it('gives a live table the score sheet of a deal that ended offline, and replays nothing', async () => {
  const page = openPage({ pace: 'live' });
  page.hear(DEAL - 3);
  page.hear(DEAL + 2);
  await page.watch();
  expect([page.shown(), page.fetches]).toEqual([[DEAL - 3, DEAL + 2], 0]);
  expect(page.picture.owesSheet).toBe(true);
  page.follower.proceed();
  expect(page.picture.owesSheet).toBe(false);
});

it.each(['live', 'slow'])('owes no sheet that was read at a %s table', async (pace) => {
  const page = openPage({ pace, seat: null });
  for (const sequence of range(DEAL - 3, DEAL + 2)) page.hear(sequence);
  expect(await page.watch()).toEqual([0]);
  expect(page.pictures.filter(({ owesSheet }) => owesSheet)).toEqual([]);
});

it('follows the names without a new snapshot, and tells once of a seat taken from a bot', () => {
  const page = openPage({ pace: 'live' });
  page.players = page.players.with(2, { name: 'Robot', bot: 'easy' });
  page.hear(10);
  page.players = page.players.with(2, { name: 'Liv', bot: null });
  page.hear(10);
  page.hear(10);
  expect(page.picture.scene.snapshot.players[2].name).toBe('Liv');
  expect(page.joined).toEqual([2]);
});
