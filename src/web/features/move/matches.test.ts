import './testing/globals.ts';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { findingsOf, reviewedDeals } from '../../../history/findings.ts';
import { historyText, playedMatch } from '../../../history/testing/matches.ts';
import { challengeOf, challengePath } from '../../../links/same-cards.ts';
import { termsOf } from '../../../table/testing/tables.ts';
import { makeFile } from './saving.ts';
import { fileOf, newBrowser } from './testing/browsers.ts';

vi.mock('../../platform/services.ts', () => import('./testing/services.ts'));
afterEach(() => vi.restoreAllMocks());

const SPROYTE = termsOf('sproyte', { rules: { rounds: 1 } });
const players = SPROYTE.players.map(({ name, bot }) => ({ name, bot: bot && 'easy' }));
const TERMS = { ...SPROYTE, players };

async function play(browser, id, moves) {
  const { tab } = browser.use();
  await tab.sitAt(id);
  for (let move = 0; move < moves && !tab.news.snapshot.winners; move++) await tab.move();
}

/** Another card than `tab.move` would play, where there is a choice. */
async function playOtherwise(browser, id) {
  const { tab } = browser.use();
  await tab.sitAt(id);
  while (tab.news.snapshot.turn.ask !== 'play' || tab.news.snapshot.turn.legal.length < 2)
    await tab.move();
  const { decision, turn } = tab.news.snapshot;
  await tab.service.act(decision, { card: turn.legal.at(-1) });
  await tab.settle();
}

async function finish(browser, id) {
  await play(browser, id, Infinity);
  const match = await browser.tab.service.played(id);
  await browser.history.keep(match);
  return match;
}

async function logsIn(browser) {
  const { store } = browser.use();
  return [...(await store.list('open')), ...(await store.list('finished'))];
}

const historyOf = async (browser) => (await browser.use().history.list()).entries;
const openIn = (browser) => browser.use().tab.service.listOpen();

async function begun(moves = 2) {
  const [here, there] = [newBrowser({ seed: 1 }), newBrowser({ seed: 2 })];
  const id = await there.tab.start(TERMS);
  await play(there, id, moves);
  const early = await there.save();
  expect(await here.load(early)).toEqual({ 'unfinished added': 1 });
  return { here, there, id, early };
}

function reviewOf(match) {
  const rating = {
    ask: 'play',
    play: 3,
    chosen: { card: '2C' },
    best: { card: 'AC' },
    loss: 1.5,
    error: 0.1,
    mistake: { kind: 'sure-trick' },
  };
  const review = { decisions: [rating], account: { result: 1, hand: 2, play: -1.5, luck: 0.5 } };
  return { version: 1, deals: match.records.map((_, deal) => findingsOf(review, match, deal)) };
}

it('brings back unfinished matches, the history with its reviews, and a friend’s result', async () => {
  const before = newBrowser();
  const match = await finish(before, await before.tab.start(TERMS));
  await before.history.keepReview(match.id, reviewOf(match));
  await before.history.keep({
    ...(await playedMatch('hearts', 3)),
    stoodIn: [{ seat: 0, deal: 0 }],
  });
  const open = await before.tab.start(TERMS);
  await before.tab.move();
  await before.tab.service.noteHint();
  const { snapshot } = before.tab.news;
  const entries = await historyOf(before);
  const file = await before.save();

  const after = newBrowser({ seed: 2 });
  expect(await after.load(file)).toEqual({ 'finished added': 2, 'unfinished added': 1 });
  expect(await after.load(file)).toEqual({ 'finished had': 2, 'unfinished had': 1 });
  expect(await historyOf(after)).toEqual(entries);
  const held = await after.history.read(match.id);
  expect(reviewedDeals(held.match, held.review)).toEqual(reviewOf(match).deals);
  await after.tab.sitAt(open);
  expect(after.tab.news.snapshot).toMatchObject({ view: snapshot.view, assisted: true });

  const challenge = challengeOf(match);
  const reply = challengePath({
    ...challenge,
    sender: { name: 'Bo', points: [1, 2, 3], assisted: false },
  });
  const own = { points: challenge.sender.points, assisted: false };
  expect((await after.tab.service.readInvitation(reply)).value.own).toEqual(own);

  const fromOldCopy = newBrowser();
  expect((await fromOldCopy.tab.service.readInvitation(reply)).value.own).toBeNull();
  expect(await fromOldCopy.load(new Blob([historyText([match])]))).toEqual({ 'finished added': 1 });
  expect((await fromOldCopy.tab.service.readInvitation(reply)).value.own).toEqual(own);
});

it('keeps whose cards a “same cards” match has', async () => {
  const link = challengePath(challengeOf(await playedMatch('sproyte', 1)));
  const before = newBrowser();
  const id = await before.tab.service.acceptInvitation(link, ['Bo', 'Idun', 'Odin']);
  await play(before, id, 2);
  const after = newBrowser({ seed: 2 });
  await after.load(await before.save());
  await finish(after, id);
  await before.load(await after.save());
  const { value } = await before.tab.service.readInvitation(link);
  expect(value).toMatchObject({ begun: { id, finished: true }, own: { assisted: false } });
});

it('leaves out a match that has not been dealt, and does not call it damaged', async () => {
  const [here, there] = [newBrowser({ seed: 1 }), newBrowser({ seed: 2 })];
  const dealt = await there.use().tab.start(TERMS);
  const id = there.tab.service.create(TERMS);
  await vi.waitUntil(() => there.store.read(id));
  expect(await here.load(await there.save())).toEqual({ 'unfinished added': 1 });
  expect(await openIn(here)).toMatchObject([{ id: dealt }]);
});

it('goes on where the other browser got to, and never back', async () => {
  const { here, there, id, early } = await begun();
  await play(here, id, 0);
  await play(there, id, 3);
  expect(await here.load(await there.save())).toEqual({ 'unfinished updated': 1 });
  expect(await here.load(early)).toEqual({ 'unfinished had': 1 });
  await play(here, id, 0);
  expect(here.tab.news.snapshot.view).toEqual(there.tab.news.snapshot.view);

  await finish(here, id);
  expect(await here.load(await there.save())).toEqual({ 'unfinished had': 1 });
  expect(await there.load(await here.save())).toEqual({ 'finished updated': 1 });
  expect([await openIn(here), await openIn(there)]).toEqual([[], []]);
  expect(await historyOf(there)).toEqual(await historyOf(here));
});

it('keeps both of a match that went two ways, each once in the history', async () => {
  const { here, there, id } = await begun();
  await playOtherwise(here, id);
  const theirs = await finish(there, id);
  const file = await there.save();
  expect(await here.load(file)).toEqual({ 'finished both': 1 });
  expect(await here.load(file)).toEqual({ 'finished had': 1 });
  const ours = await finish(here, id);
  const kept = await Promise.all(
    (await historyOf(here)).map((entry) => here.history.read(entry.id)),
  );
  expect(new Set(kept.map(({ match }) => match.records))).toEqual(
    new Set([ours.records, theirs.records]),
  );
  expect(await here.history.lacking(await here.tab.service.finishedIds())).toEqual([]);
  expect(await there.load(await here.save())).toEqual({ 'finished both': 1, 'finished had': 1 });
});

it('lets an old copy of the history end a match, in either order', async () => {
  const { here, there, id, early } = await begun(16);
  const copy = new Blob([historyText([await finish(there, id)])]);
  expect(await here.load(copy)).toEqual({ 'finished updated': 1 });
  expect(await here.load(early)).toEqual({ 'unfinished had': 1 });
  expect(await here.load(await there.save())).toEqual({ 'finished had': 1 });
  expect(await there.load(copy)).toEqual({ 'finished had': 1 });
  expect([await openIn(here), (await historyOf(here)).length]).toEqual([[], 1]);
});

it('keeps a match that went another way than that of an old copy', async () => {
  const { here, there, id } = await begun();
  await playOtherwise(here, id);
  const copy = new Blob([historyText([await finish(there, id)])]);
  expect(await here.load(copy)).toEqual({ 'finished both': 1 });
  expect(await openIn(here)).toMatchObject([{ id }]);
});

it.each([0, 1, 2, 3])('completes a load that storage cut off after %i writes', async (writes) => {
  const before = newBrowser();
  const match = await finish(before, await before.tab.start(TERMS));
  await before.history.keepReview(match.id, reviewOf(match));
  const [file, entries] = [await before.save(), await historyOf(before)];
  const after = newBrowser();
  const { put } = IDBObjectStore.prototype;
  let left = writes;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (left-- <= 0) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
  expect(await after.load(file)).toEqual({ 'finished not-stored': 1 });
  full.mockRestore();
  await after.load(file);
  expect([await historyOf(after), (await logsIn(after)).length]).toEqual([entries, 1]);
});

it('saves what storage would not take, and says that it could not read all', async () => {
  const before = newBrowser();
  vi.stubGlobal('indexedDB', undefined);
  await before.history.keep(await playedMatch('hearts', 3));
  await before.tab.start(TERMS);
  const { file, lacking } = await makeFile(() => {});
  expect(lacking).toContain('match');
  expect(await newBrowser().load(file)).toEqual({ 'finished added': 1, 'unfinished added': 1 });
});

it('takes no match that Stikk could not have dealt and played, but takes the others', async () => {
  const [log] = await logsIn((await begun()).there);
  const [{ setup }, ...moves] = log.events;
  const dealt = (change) => ({ events: [{ type: 'deal', setup: { ...setup, ...change } }] });
  const changes = [
    dealt({ hands: setup.hands.with(1, setup.hands[0]) }),
    dealt({ hands: setup.hands.map((hand) => hand.slice(1)) }),
    dealt({ stock: setup.stock.slice(1) }),
    dealt({ dealer: 3 }),
    dealt({ cut: '<b>' }),
    { events: [] },
    { events: [log.events[0], ...moves.toReversed()] },
    { id: '../x' },
    { terms: { ...log.terms, players: players.slice(1) } },
    { terms: { ...log.terms, rules: { rounds: 0 } } },
    { origin: { kind: 'line', replay: 'https://elsewhere.example', points: [] } },
    { origin: { kind: 'same-cards', sender: { name: '', points: [], assisted: false } } },
  ];
  const matches = [
    ...changes.map((change) => ({ log: { ...log, ...change } })),
    null,
    { log: { ...log, version: 2 } },
    { log, review: { version: 1, deals: [{ mistakes: 7 }] } },
  ];
  const browser = newBrowser();
  expect(await browser.load(await fileOf({ matches }))).toEqual({
    'match damaged': changes.length + 1,
    'match newer': 1,
    'unfinished added': 1,
  });
  expect((await browser.history.read(log.id)).review).toBeUndefined();
});

it('takes no review of a deal or a play that the match does not have', async () => {
  const match = await playedMatch('sproyte', 3);
  const sound = reviewOf(match);
  const [first] = sound.deals;
  const late = { ...first.mistakes[0], play: match.records[0].plays.length };
  const browser = newBrowser();
  async function keptOf(review) {
    await browser.load(await fileOf({ matches: [{ match, review }] }));
    return (await browser.history.read(match.id)).review;
  }
  expect(await keptOf(reviewOf({ ...match, records: [...match.records, null] }))).toBeUndefined();
  expect(await keptOf({ ...sound, deals: [{ ...first, mistakes: [late] }] })).toBeUndefined();
  expect(await keptOf(sound)).toEqual(sound);
});

it('ends with just the lines of play that no other holds, in any order of play and loading', async () => {
  const step = fc.record({
    kind: fc.constantFrom('play', 'otherwise', 'save', 'load', 'load'),
    who: fc.nat(1),
    which: fc.nat(20),
  });
  const keysOf = (logs) => logs.map(({ events }) => JSON.stringify(events).slice(0, -1)).sort();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 14 }),
    async (steps) => {
      const { here, there, early } = await begun();
      const files = [early];
      const played = new Set(keysOf(await logsIn(here)));
      for (const { kind, who, which } of steps) {
        const browser = [here, there][who];
        const logs = await logsIn(browser);
        const { id } = logs[which % logs.length];
        if (kind === 'play') await play(browser, id, 1);
        if (kind === 'otherwise') await playOtherwise(browser, id);
        if (kind === 'load') await browser.load(files[which % files.length]);
        else for (const key of keysOf(await logsIn(browser))) played.add(key);
        if (kind === 'save') files.push(await browser.save());
      }
      await here.load(await there.save());
      await there.load(await here.save());
      const all = [...played].sort();
      const ends = all.filter(
        (key) => !all.some((other) => other !== key && other.startsWith(key)),
      );
      expect([keysOf(await logsIn(here)), keysOf(await logsIn(there))]).toEqual([ends, ends]);
      for (const file of files)
        expect(Object.keys(await here.load(file))).toEqual(['unfinished had']);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 12 });
});
