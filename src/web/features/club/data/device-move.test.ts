import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { listClubs } from '../../../../server/clubs/clubs.ts';
import { clubAt, manyResults, newClub, won } from '../../../../server/testing/client.ts';
import { KINDS, newLocation } from '../../../../server/testing/locations.ts';
import { serving } from '../../../../server/testing/serving.ts';
import { commandFor, moves } from './testing/commands.ts';
import { ID, openTab, tabWithClub } from './testing/tabs.ts';

const DAY = '2020-02-02';
const realFetch = fetch;
afterEach(() => vi.stubGlobal('fetch', realFetch));

const timeless = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (key === 'at' ? undefined : each)));

/** The next club that is sent arrives, and then this happens before the reply is read. */
function afterArrival(happen) {
  vi.stubGlobal('fetch', async (address, sent) => {
    const response = await realFetch(address, sent);
    if (sent.method !== 'POST') return response;
    vi.stubGlobal('fetch', realFetch);
    await happen();
    return response;
  });
}
const loseReply = () => afterArrival(() => Promise.reject(new Error('Lost')));

describe.each(KINDS)('with a server on %s', (kind) => {
  let server = null;
  beforeAll(async () => {
    server = await serving(await newLocation(kind));
  });
  const clubCount = async () => (await server.database.read(listClubs)).length;
  const served = async (tab) => clubAt(server.url, (await tab.holdClub(ID)).record.move);

  async function moved(tab) {
    expect(await tab.moveToServer(ID, server.url)).toMatchObject({ ok: true });
    return served(tab);
  }

  async function expectAlike(tab, club) {
    const { slots, members } = (await club.ask('/ledger')).reply;
    const { ledger } = await tab.holdClub(ID);
    expect([await ledger.slotsAfter(0), await ledger.members()]).toEqual([slots, members]);
    const history = (await tab.readHistory(ID)).value;
    expect(timeless(history)).toEqual(timeless(await club.history()));
  }

  it('joins an older copy to the club that has moved, and makes no second one', async () => {
    const first = await tabWithClub();
    await first.send({ type: 'add', result: won(DAY, 'A') });
    const [copy] = await first.exportDeviceClubs();
    await first.send({ type: 'add', result: won('2020-03-03', 'B') });
    const club = await moved(first);
    const count = await clubCount();

    const restored = await openTab();
    await restored.takeDeviceClub(copy);
    await restored.send({ type: 'add', result: won('2020-04-04', 'C') });
    await moved(restored);
    const winners = (await club.read()).entries.flatMap(({ result }) => result.winners);
    expect([await clubCount(), winners]).toEqual([count, ['A', 'B', 'C']]);
  });

  it('gives the same club for any commands: here, reopened, and moved halfway', async () => {
    const property = fc.asyncProperty(moves(30), moves(15), async (before, after) => {
      const [tab, club] = [await tabWithClub(), await newClub(server.url)];
      for (const move of before) {
        const command = commandFor(move, await tab.read());
        const [here, { reply }] = [await tab.send(command), await club.send(command)];
        const { code, message: _, ...details } = reply.error ?? {};
        const there = code ? { ok: false, failure: code, details } : { ok: true, value: reply };
        expect(timeless(here)).toEqual(timeless(there));
      }
      const reopened = await openTab({ storage: tab.storage });
      expect(await reopened.read()).toEqual(await club.read());
      await expectAlike(tab, club);
      await expectAlike(reopened, club);

      const arrived = await moved(reopened);
      await expectAlike(reopened, arrived);
      for (const move of after) {
        const command = commandFor(move, await club.read());
        expect((await arrived.send(command)).outcome).toBe((await club.send(command)).outcome);
      }
      expect(await arrived.read()).toEqual(await club.read());
    });
    await fc.assert(property, { seed: 1, numRuns: 4 });
  });

  it('makes one club of a lost reply, later changes and a double tap', async () => {
    const [tab, before] = [await tabWithClub(), await clubCount()];
    await tab.change({ type: 'import', results: manyResults(1500) });
    loseReply();
    expect((await tab.moveToServer(ID, server.url)).failure).toBe('unanswered');
    await tab.change({ type: 'undo', change: 1 });
    await tab.add(won(DAY, 'A'));
    const [club] = await Promise.all([moved(tab), moved(tab)]);
    expect([await club.winners(), await clubCount()]).toEqual([['A'], before + 1]);
    expect(await club.history()).toEqual((await tab.readHistory(ID)).value);
    expect((await tab.send({ type: 'undo', change: 3 })).failure).toBe('moved');
  });

  it('sends on what another tab changed while the club was on its way', async () => {
    const tab = await tabWithClub();
    const other = await openTab({ storage: tab.storage });
    afterArrival(() => other.add(won(DAY, 'A')));
    expect(await (await moved(tab)).winners()).toEqual(['A']);
  });

  it('passes a late pad on to the member it meant, once, and never to a new club', async () => {
    const tab = await tabWithClub();
    await tab.add(won(DAY, 'A'));
    const club = await moved(tab);
    await club.rename('A', 'Anna');
    const stateOf = (id) => tab.outbox.parcels.read(id).value.state;
    loseReply();
    await tab.outbox.post('pad', tab.knownClub(ID), won('2021-01-01', 'A'));
    expect(stateOf('pad')).toBe('waiting');
    await tab.outbox.sendWaiting();
    expect([stateOf('pad'), await club.winners()]).toEqual(['sent', ['Anna', 'Anna']]);

    const before = await clubCount();
    await club.ask('/links', { view: true });
    await tab.outbox.post('later', tab.knownClub(ID), won('2022-01-01', 'A'));
    expect([stateOf('later'), await clubCount()]).toEqual(['refused', before]);
  });

  it('is a club like any other after a move to its own server', async () => {
    const tab = await tabWithClub({ page: server.url, hasServer: true });
    const pad = { id: 'pad', type: 'add', result: won(DAY, 'A') };
    await tab.change(pad);
    const club = await moved(tab);
    const { id, editKey } = club.links;
    expect(tab.knownClubs.get()).toMatchObject([{ id, editKey, formerIds: [ID] }]);
    expect(await club.change(pad)).toEqual({ change: 1, count: 1 });
  });

  it('stays moved when an old copy is loaded, and tells a device that has not heard', async () => {
    const [tab, other] = [await tabWithClub(), await openTab()];
    await other.loadFrom(tab);
    await other.add(won(DAY, 'B'));
    const club = await moved(tab);
    await other.loadFrom(tab);
    await tab.loadFrom(other);
    for (const each of [tab, other]) {
      expect((await each.readLedger(ID)).failure).toBe('moved');
      expect(each.hasUnsent((await each.holdClub(ID)).record)).toBe(true);
      await each.sendRest(ID);
    }
    expect(await club.winners()).toEqual(['B']);
  });
});

const offline = () => Promise.reject(new TypeError('Failed to fetch'));

it.each([
  ['bad-address', 'our server', offline],
  ['bad-address', 'ftp://stikk.test', offline],
  ['insecure', 'http://stikk.test', offline],
  ['no-answer', 'stikk.test', offline],
  ['not-stikk', 'stikk.test', (_, { mode }) => (mode === 'no-cors' ? new Response() : offline())],
  ['not-stikk', 'stikk.test', () => Response.json(null)],
  ['older', 'stikk.test', () => Response.json({ ledgerVersion: 0 })],
  ['too-large', 'stikk.test', () => Response.json({ ledgerVersion: 1, mostBytes: 10 })],
  ['unanswered', 'stikk.test', () => Response.json({ ledgerVersion: 1 })],
])('says %s of %s, and keeps the club', async (failure, address, answer) => {
  const tab = await tabWithClub({ page: 'https://files.test' });
  vi.stubGlobal('fetch', async (...sent) => answer(...sent));
  expect(await tab.moveToServer(ID, address)).toEqual({ ok: false, failure });
  expect((await tab.readLedger(ID)).ok).toBe(true);
});

it.each([
  [' Stikk.example.org ', 'https://stikk.example.org'],
  ['https://stikk.example.org/club/abc#edit=key', 'https://stikk.example.org'],
  ['192.168.1.5:8080', 'http://192.168.1.5:8080'],
])('finds the server in "%s"', async (typed, origin) => {
  expect((await openTab()).serverIn(typed).origin).toBe(origin);
});
