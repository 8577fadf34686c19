import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, describe, expect, it } from 'vitest';
import { PACK } from '../cards/card.ts';
import { seededRandom } from '../cards/random.ts';
import { replayRecord } from '../games/formats.ts';
import { GAMES } from '../games/list.ts';
import { checkMatch } from '../history/check.ts';
import { readDealLink } from '../links/deal.ts';
import { challengeOf, challengePath, readChallenge } from '../links/same-cards.ts';
import { lineFrom, momentsOf } from '../replay/moments.ts';
import { randomStory } from '../replay/testing/stories.ts';
import { termsOf } from '../table/testing/tables.ts';
import { indexedDbMatches } from '../web/platform/workers/match-store.ts';
import { line, sameCards } from './testing/origins-version-1.json';
import SAME_CARDS from './testing/same-cards-version-1.json' with { type: 'json' };
import { openTab } from './testing/tabs.ts';

const NAMES = ['Bo', 'Idun', 'Odin', 'Loke'];

function switchBrowser() {
  globalThis.indexedDB = new IDBFactory();
}

beforeEach(switchBrowser);

describe('a solo match', () => {
  it('tells of its finished deals only, and is listed once it has ended', async () => {
    const tab = openTab(1);
    const id = await tab.start();
    while (tab.news.snapshot.dealIndex === 0) await tab.move();
    expect(await tab.service.played(id)).toMatchObject({ records: [{}], finished: false });
    expect(await tab.service.finishedIds()).toEqual([]);

    await tab.finish();
    const { records, ...played } = await openTab(2).service.played(id);
    expect(played).toMatchObject({ id, seat: 0, finished: true, assisted: false });
    const outcomes = records.map((record) => replayRecord(record).value.outcome);
    expect(outcomes).toEqual(tab.news.snapshot.outcomes);
    expect(await tab.service.finishedIds()).toEqual([id]);
    await tab.service.listOpen();
    expect(await tab.service.finishedIds()).toEqual([id]);
    expect(await tab.service.played('unknown')).toBeNull();
  });

  it('stays marked by a hint, although a tab that knows nothing of it moves next', async () => {
    const [hinted, other] = [openTab(1), openTab(2)];
    const id = await other.sitAt(await hinted.start());
    await hinted.service.noteHint();
    await other.move();
    const later = openTab(3);
    await later.join(id);
    expect(later.news.snapshot.assisted).toBe(true);
    expect((await later.service.played(id)).assisted).toBe(true);
  });
});

describe('a line from a replay', () => {
  const story = randomStory('sproyte', 1);
  const moment = momentsOf(story).at(-10);
  const { seat } = moment.coming[0];
  const { terms, events } = lineFrom(story, moment, { seat, names: NAMES.slice(1), level: 'easy' });
  const origin = { kind: 'line', replay: '/deal#', points: [0, 0, 0] };

  it('is one deal, and leaves the match in progress and the lists as they were', async () => {
    const tab = openTab(1);
    const matchId = await tab.start();
    await tab.move();
    const stored = await indexedDbMatches().read(matchId);

    const id = await tab.sitAt(await tab.service.createLine(terms, events, origin));
    expect(tab.news).toMatchObject({ origin, snapshot: { view: moment.seen[seat].view } });
    await tab.finish();
    expect(tab.news.snapshot.outcomes).toHaveLength(1);
    expect(await indexedDbMatches().read(matchId)).toEqual(stored);
    expect(await tab.service.listOpen()).toMatchObject([{ id: matchId }]);
    expect(await tab.service.finishedIds()).toEqual([]);
    expect(await tab.service.played(id)).toBeNull();
  });

  it('is undone and tried again no further back than where it began', async () => {
    const tab = openTab(1);
    const id = await tab.sitAt(await tab.service.createLine(terms, events, origin));
    const { view } = tab.news.snapshot;
    await tab.move();
    expect(await tab.service.undo(tab.news.snapshot.decision)).toBe(true);
    expect(tab.news.snapshot).toMatchObject({ view, canUndo: false });
    await tab.finish();
    const reloaded = openTab(2);
    await reloaded.sitAt(await reloaded.service.retryLine(id));
    expect(reloaded.news.snapshot.view).toEqual(view);
  });

  it('opens as stored in version 1, and can be tried again', async () => {
    const { match, hand } = line;
    await indexedDbMatches().write(match, 0);
    const tab = openTab(3);
    await tab.sitAt(match.id);
    expect(tab.news).toMatchObject({ origin: match.origin, snapshot: { view: { hand } } });
    expect(readDealLink(tab.news.origin.replay)).toHaveProperty('value');
    await tab.sitAt(await tab.service.retryLine(match.id));
    expect(tab.news.snapshot).toMatchObject({ turn: { ask: 'exchange' }, canUndo: false });
  });

  it('is one of ten that are kept', async () => {
    const { service } = openTab(1);
    for (let count = 0; count < 12; count++) await service.createLine(terms, events, origin);
    expect(await indexedDbMatches().listIds('line')).toHaveLength(10);
  });
});

describe('the same cards', () => {
  function heartsLink(deals, target) {
    const random = seededRandom(1);
    const setups = Array.from({ length: deals }, () => GAMES.hearts.shuffle(null, random));
    const sender = { name: 'Åse', points: setups.map(() => 5), assisted: false };
    const { rules } = termsOf('hearts', { rules: { target } });
    return challengePath({ game: 'hearts', rules, level: 'easy', setups, sender });
  }

  async function linkFrom(tab, id) {
    return challengePath(challengeOf(await tab.service.played(id)));
  }

  it('are dealt to a friend, whose result goes back to be compared', async () => {
    const sendersBrowser = globalThis.indexedDB;
    const sender = openTab(1);
    const players = NAMES.slice(0, 3).map((name, seat) => ({ name, bot: seat ? 'easy' : null }));
    const rules = { rounds: 1, aceLowInNullo: true };
    const sent = await sender.start({ ...termsOf('sproyte', { rules }), players });
    await sender.finish();
    const link = await linkFrom(sender, sent);
    const original = await sender.service.played(sent);

    switchBrowser();
    const friend = openTab(2);
    const id = await friend.sitAt(await friend.service.acceptInvitation(link, NAMES.slice(0, 3)));
    await friend.finish();
    const again = await friend.service.played(id);
    const shuffles = ({ records }) =>
      records.map((record) => replayRecord(record).value.deal.setup);
    expect(shuffles(again)).toEqual(shuffles(original));
    expect(checkMatch(again)).toMatchObject({ match: again });
    expect(again.terms).toEqual({ ...original.terms, dealCount: 3 });
    const reply = await linkFrom(friend, id);

    globalThis.indexedDB = sendersBrowser;
    const pointsOf = ({ news }) => news.snapshot.outcomes.map(({ points }) => points[0]);
    expect((await openTab(3).service.readInvitation(reply)).value).toMatchObject({
      own: { points: pointsOf(sender) },
      sender: { points: pointsOf(friend) },
    });
  });

  it.each(['Åse', ''])('may be the own of a player "%s" whose result they hold', async (person) => {
    const tab = openTab(1);
    const names = [person, 'Idun', 'Odin'];
    const players = names.map((name, seat) => ({ name, bot: seat ? 'easy' : null }));
    const id = await tab.start({ ...termsOf('sproyte', { rules: { rounds: 1 } }), players });
    await tab.finish();
    const own = challengeOf(await tab.service.played(id));
    async function mayBeOwn(change) {
      const link = challengePath({ ...own, sender: { ...own.sender, ...change } });
      return (await tab.service.readInvitation(link)).value.mayBeOwn;
    }
    expect(await mayBeOwn({})).toBe(true);
    expect(await mayBeOwn({ name: 'Another' })).toBe(person === '');
    expect(await mayBeOwn({ points: own.sender.points.map((points) => points + 1) })).toBe(false);
  });

  it('tell a friend’s link from the reply to it, when the two have tied', async () => {
    async function playedBy(name, link) {
      switchBrowser();
      const tab = openTab(1);
      const id = await tab.sitAt(await tab.service.acceptInvitation(link, NAMES.with(0, name)));
      await tab.finish();
      return { service: tab.service, link: await linkFrom(tab, id) };
    }
    const sender = await playedBy('Åse', heartsLink(1, 100));
    const { service, link: reply } = await playedBy('Bent', sender.link);
    const received = (await service.readInvitation(sender.link)).value;
    expect(received).toMatchObject({ mayBeOwn: false, own: { points: received.sender.points } });
    expect((await service.readInvitation(reply)).value.mayBeOwn).toBe(true);
  });

  it.each([1, 100])(
    'are played to the last and no further, with a target of %i',
    async (target) => {
      const tab = openTab(1);
      await tab.sitAt(await tab.service.acceptInvitation(heartsLink(2, target), NAMES));
      await tab.finish();
      expect(tab.news.snapshot.outcomes).toHaveLength(2);
    },
  );

  it('reach the screen no sooner than the player may see them', async () => {
    const tab = openTab(1);
    const link = heartsLink(2, 100);
    const cardsIn = (told) => PACK.filter((card) => JSON.stringify(told).includes(`"${card}"`));
    expect(cardsIn(await tab.service.readInvitation(link))).toEqual([]);
    const id = await tab.sitAt(await tab.service.acceptInvitation(link, NAMES));
    const told = [tab.news, await tab.service.listOpen(), await tab.service.played(id)];
    expect(cardsIn(told)).toEqual(tab.news.snapshot.view.hand);
  });

  it('are a new match each time that they are begun, as a history may hold the last', async () => {
    const link = heartsLink(1, 100);
    const first = await openTab(1).service.acceptInvitation(link, NAMES);
    switchBrowser();
    const { service } = openTab(2);
    const [second, doubleTap] = await Promise.all(
      [1, 2].map(() => service.acceptInvitation(link, NAMES)),
    );
    expect(second).not.toBe(first);
    expect(doubleTap).toBe(second);
  });

  it('go on from their link as stored in version 1', async () => {
    const { match, hand, link } = sameCards;
    await indexedDbMatches().write(match, 0);
    const tab = openTab(3);
    await tab.sitAt(await tab.service.acceptInvitation(link, NAMES));
    expect(tab.news).toMatchObject({ origin: match.origin, snapshot: { view: { hand } } });
    await tab.finish();
    const { records } = await tab.service.played(match.id);
    expect(records).toMatchObject(match.setups);
  });

  it('go on where they were left, beside the friend’s own match', async () => {
    const [first, later] = [openTab(1), openTab(2)];
    const own = await first.start();
    await first.move();
    const link = heartsLink(2, 100);
    const id = await first.sitAt(await first.service.acceptInvitation(link, NAMES));
    await first.move();

    expect((await later.service.readInvitation(link)).value.begun).toEqual({ id, finished: false });
    await later.sitAt(await later.service.acceptInvitation(link, NAMES));
    expect(later.news).toEqual(first.news);
    const open = await later.service.listOpen();
    expect(open.map((match) => match.id).sort()).toEqual([own, id].sort());
  });
});

it('finds the match that a link began in version 1, by a link of either version', async () => {
  const { link, begun } = SAME_CARDS;
  await indexedDbMatches().write(begun, 0);
  const { service } = openTab(1);
  for (const each of [link, challengePath(readChallenge(link).value)]) {
    expect((await service.readInvitation(each)).value.begun).toEqual({
      id: begun.id,
      finished: false,
    });
    expect(await service.acceptInvitation(each, ['Åse', 'Idun', 'Odin'])).toBe(begun.id);
  }
});
