import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it } from 'vitest';
import { checkMatch } from '../history/check.ts';
import { challengeOf, challengePath } from '../links/same-cards.ts';
import { checkLog } from '../move/check-log.ts';
import { indexedDbMatches } from '../web/platform/workers/match-store.ts';
import { dealOfDay } from './daily.ts';
import { openTab } from './testing/tabs.ts';

const DAY = '2027-01-31';
const NAMES = ['Bo', 'Idun', 'Odin'];

function useAnotherBrowser() {
  globalThis.indexedDB = new IDBFactory();
}

beforeEach(useAnotherBrowser);

async function playThrough(tab, id) {
  await tab.sitAt(id);
  await tab.finish();
  return tab.service.played(id);
}

const playDaily = async (tab) =>
  playThrough(tab, await tab.service.playDaily('sproyte', DAY, NAMES));
const linkOf = (match) => challengePath(challengeOf(match));

it('deals a day’s cards as it always has, and others on the next day', () => {
  const handOn = (game, day) => dealOfDay(game, day).setups[0].hands[0].join(' ');
  expect(handOn('hearts', DAY)).toBe('4C JC AC 4D 7D AD 3H 5H 6H 3S 5S 9S KS');
  expect(handOn('sproyte', DAY)).toBe('2C 9C QC 4D 9D JD KD 3H 6H 2S JS AS');
  expect(handOn('hearts', '2027-02-01')).not.toBe(handOn('hearts', DAY));
});

it('begins one try for two taps, and goes on with it later', async () => {
  const tab = openTab(1);
  const start = ({ service }) => service.playDaily('sproyte', DAY, NAMES);
  const [id, doubleTap] = await Promise.all([start(tab), start(tab)]);
  await tab.sitAt(id);
  await tab.move();
  expect([doubleTap, await start(openTab(2))]).toEqual([id, id]);
  expect(await tab.service.dailyTries('sproyte', DAY)).toEqual({ first: null, openId: id });
});

it('lets the first try stand, and marks the second wherever it goes', async () => {
  const tab = openTab(1);
  const [first, second] = [await playDaily(tab), await playDaily(tab)];
  expect([first.terms.again, second.terms.again]).toEqual([undefined, true]);
  expect((await openTab(2).service.dailyTries('sproyte', DAY)).first.id).toBe(first.id);
  expect(checkMatch(second).entry.setDeals).toEqual({ day: DAY, again: true });
  expect(checkLog(await indexedDbMatches().read(second.id)).terms).toEqual(second.terms);

  useAnotherBrowser();
  const { value } = await openTab(3).service.readInvitation(linkOf(second));
  expect(value).toMatchObject({ day: DAY, sender: { again: true } });
});

it('counts a friend’s link as one’s own try of that day, but only with that day’s cards', async () => {
  const sent = await playDaily(openTab(1));
  useAnotherBrowser();
  const friend = openTab(2);
  const played = await playThrough(
    friend,
    await friend.service.acceptInvitation(linkOf(sent), NAMES),
  );
  expect((await friend.service.dailyTries('sproyte', DAY)).first.id).toBe(played.id);

  const forged = challengePath({ ...challengeOf(sent), day: '2027-02-01' });
  expect((await friend.service.readInvitation(forged)).value.day).toBeUndefined();
});

it('goes on with one’s own try when a friend’s link to the same deal is opened', async () => {
  const link = linkOf(await playDaily(openTab(1)));
  useAnotherBrowser();
  const tab = openTab(2);
  const id = await tab.sitAt(await tab.service.playDaily('sproyte', DAY, NAMES));
  expect(await tab.sitAt(await tab.service.acceptInvitation(link, NAMES))).toBe(id);
  expect(tab.news).toMatchObject({ origin: { kind: 'same-cards' }, terms: { day: DAY } });
  expect(tab.news.terms.again).toBeUndefined();
});

it('shows the first result beside a friend’s, after the same cards are played again', async () => {
  const tab = openTab(1);
  const first = await playDaily(tab);
  const challenge = challengeOf(first);
  const reply = challengePath({
    ...challenge,
    sender: { name: 'Åse', points: [7], assisted: false },
  });
  const id = await tab.sitAt(await tab.service.acceptInvitation(reply, NAMES));
  await tab.service.noteHint();
  expect((await playThrough(tab, id)).terms.again).toBe(true);
  const { own, begun } = (await tab.service.readInvitation(reply)).value;
  expect([own, begun]).toEqual([
    { points: challenge.sender.points, assisted: false },
    { id, finished: true },
  ]);
});
