import { beforeAll, describe, expect, it } from 'vitest';
import { livePadOf } from '../../club/pad/live.ts';
import { newPad, withDeals } from '../../club/pad/testing/pads.ts';
import { PAD_KEPT_MS, PAD_LISTED_MS, PADS_OF_A_CLUB } from '../common/limits.ts';
import { call, clubAt, newClub } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

const DEAL = { counts: [0, 9, 1, 3], queen: 2 };
const withScore = (deals, rules) =>
  livePadOf(withDeals(newPad('hearts', rules), ...Array(deals).fill(DEAL)));

const ROW_OF_VERSION_1 = `{"version":1,"pad":{"game":"hearts","rules":{"target":100},
  "players":["Anna","Bo","Carl"],"firstDealer":0,"date":"2026-01-10","startedAt":1768000000000,
  "deals":[{"counts":[1,9,3],"marks":{"queen":0,"jack":null}}],
  "next":{"counts":[null,null,null],"marks":{"queen":null,"jack":null},"asked":0},"stopped":false},
  "summary":{"game":"hearts","players":["Anna","Bo","Carl"],"totals":[14,9,3],"deals":1,
  "startedAt":1768000000000}}`;

describe.each(KINDS)('followed pads on %s', (kind) => {
  let [url, database, now] = ['', null, Date.UTC(2026, 0, 10)];
  beforeAll(async () => {
    ({ url, database } = await serving(await newLocation(kind), { now: () => now }));
  });
  const report = (club, revision, pad, { id = 'p', ...rest } = {}) =>
    club.ask(`/pads/${id}`, { version: 1, revision, pad, ...rest });
  const view = async ({ links }, path) => (await call(url, `/api/clubs/${links.id}${path}`)).reply;
  const seen = (club, id = 'p') => view(club, `/pads/${id}`);
  const listed = async (club) => (await view(club, '/live')).pads;
  const rowsOf = (id) =>
    database.read((db) => db.selectFrom('live_pads').selectAll().where('id', 'like', id).execute());

  it('lists a pad while it is under way, and still shows it when it is won', async () => {
    const [club, other] = [await newClub(url), await newClub(url)];
    await report(club, 1, withScore(1, { target: 20 }));
    expect(await listed(club)).toMatchObject([{ id: 'p', totals: [0, 9, 14, 3], deals: 1 }]);
    expect([await listed(other), (await seen(other)).pad]).toEqual([[], null]);

    const pad = withScore(2, { target: 20 });
    await report(club, 2, pad);
    expect(await listed(club)).toEqual([]);
    expect(await seen(club)).toEqual({ clubName: 'Klubben', now, heardAt: now, pad });
    expect((await club.read()).revision).toBe(0);
  });

  it('ends at the highest revision, in whatever order the reports come', async () => {
    const club = await newClub(url);
    await Promise.all([3, 6, 1, 6, 5, 2].map((count) => report(club, count, withScore(count))));
    expect((await report(club, 4, withScore(4))).reply).toEqual({ current: false });
    expect((await report(club, 6, withScore(6))).reply).toEqual({ current: true });
    expect((await seen(club)).pad).toEqual(withScore(6));
  });

  it('keeps a pad deleted against a late report, but not against a later change', async () => {
    const club = await newClub(url);
    await report(club, 2, null);
    expect((await report(club, 2, withScore(2))).reply).toEqual({ current: false });
    expect([await listed(club), (await seen(club)).pad]).toEqual([[], null]);
    await report(club, 3, withScore(3));
    await report(club, 2, null);
    expect((await seen(club)).pad).toEqual(withScore(3));
  });

  it('takes reports only with the present editing key', async () => {
    const club = await newClub(url);
    const links = (await club.ask('/links', {})).reply;
    for (const writer of [club, clubAt(url, { id: links.id })]) {
      expect((await report(writer, 1, withScore(1))).outcome).toBe('401 wrong-key');
    }
    expect((await report(clubAt(url, links), 1, withScore(1))).outcome).toBe('ok');
  });

  it('refuses what is no pad, and stores no field beyond those of one', async () => {
    const club = await newClub(url);
    const pad = withScore(1);
    const faults = [
      { game: 'toString' },
      { rules: { target: 'x' } },
      { players: ['Anna'] },
      { players: ['a'.repeat(61), 'B', 'C', 'D'] },
      { deals: [{ ...pad.deals[0], counts: [13, 13, 0, 0] }] },
      { deals: Array(501).fill(pad.deals[0]) },
      { firstDealer: 4 },
    ];
    const tries = [
      ...faults.map((fault) => report(club, 1, { ...pad, ...fault })),
      report(club, 2 ** 31, pad),
      report(club, 1, pad, { version: 2 }),
      report(club, 1, pad, { id: '%00' }),
    ];
    for (const { outcome } of await Promise.all(tries)) expect(outcome).toBe('400 bad-request');
    const large = await report(club, 1, { ...pad, more: 'x'.repeat(70_000) });
    expect(large.outcome).toBe('413 too-large');

    await report(club, 1, { ...pad, memberIds: { anotherClub: [1, 2, 3, 4] }, club: 'link' });
    expect((await seen(club)).pad).toEqual(pad);
  });

  it('has room for the longest pad', async () => {
    const deal = { counts: [12, 0, 0, 0], marks: { mode: 'trumf', trump: 'S' }, out: 3 };
    const players = ['Å', 'Æ', 'Ø', '中'].map((letter) => letter.repeat(60));
    const pad = {
      ...livePadOf(newPad('sproyte', {}, 0, 4)),
      players,
      deals: Array(500).fill(deal),
    };
    expect((await report(await newClub(url), 1, pad)).outcome).toBe('ok');
  });

  it('lets a silent pad go, and takes a repeated report for no sign of life', async () => {
    const club = await newClub(url);
    await report(club, 1, withScore(1), { id: 'silent' });
    now += PAD_LISTED_MS;
    await report(club, 1, withScore(1), { id: 'silent', idleMs: PAD_LISTED_MS });
    expect(await listed(club)).toEqual([]);
    await report(club, 1, withScore(1), { id: 'silent', idleMs: 0 });
    expect(await listed(club)).toMatchObject([{ heardAt: now }]);

    now += PAD_KEPT_MS + 1;
    expect((await seen(club, 'silent')).pad).toBe(null);
    await report(club, 1, withScore(1));
    expect(await rowsOf('silent')).toEqual([]);
  });

  it("keeps a club's latest pads, and no more", async () => {
    const club = await newClub(url);
    for (let count = 0; count <= PADS_OF_A_CLUB; count++) {
      now++;
      await report(club, 1, withScore(0), { id: `many${count}` });
    }
    expect(await rowsOf('many%')).toHaveLength(PADS_OF_A_CLUB);
    expect((await seen(club, 'many0')).pad).toBe(null);
  });

  it('reads a row of version 1, and passes over a damaged one until it is reported anew', async () => {
    const club = await newClub(url);
    for (const [id, pad] of Object.entries({ sample: ROW_OF_VERSION_1, damaged: '{' })) {
      await report(club, 9, withScore(0), { id });
      await database.write((db) =>
        db.updateTable('live_pads').set({ pad }).where('id', '=', id).execute(),
      );
    }
    expect(await listed(club)).toMatchObject([{ id: 'sample', totals: [14, 9, 3] }]);
    expect((await seen(club, 'sample')).pad.deals).toHaveLength(1);
    await report(club, 9, withScore(2), { id: 'damaged' });
    expect((await seen(club, 'damaged')).pad).toEqual(withScore(2));
  });
});
