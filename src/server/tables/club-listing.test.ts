import { beforeAll, describe, expect, it } from 'vitest';
import { call, newClub } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { NAMES, newTable } from '../testing/tables.ts';
import { tableStore } from './store.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

describe.each(KINDS)("a club's open tables on %s", (kind) => {
  let [url, database, location, skipped] = ['', null, null, 0];
  const now = () => Date.now() + skipped;
  beforeAll(async () => {
    location = await newLocation(kind);
    ({ url, database } = await serving(location, { now }));
  });
  const tableOf = ({ links }, terms) =>
    newTable(url, { club: links.id, key: links.editKey, ...terms });
  const lobbyOf = (club, terms) => tableOf(club, { lobby: true, people: 1, ...terms });
  const live = (id, at = url) => call(at, `/api/clubs/${id}/live`);
  const listed = async ({ links }, at) => (await live(links.id, at)).reply.tables;
  const idsIn = async (club, at) => (await listed(club, at)).map(({ id }) => id);

  it('tells a viewer of a table from its lobby to its end, and of no card', async () => {
    const [club, other] = [await newClub(url), await newClub(url)];
    const table = await lobbyOf(club, { pace: 'slow' });
    const free = { name: null, isBot: false, isOpen: true };
    expect(await listed(club)).toMatchObject([
      { totals: null, waits: [], seats: [{ name: 'Anna', isOpen: false }, free, free, free] },
    ]);
    expect(await listed(other)).toEqual([]);

    for (const name of NAMES.slice(1)) await table.sit(name);
    await table.asHost('/start', {});
    await table.act(0, await table.moveOf(0));
    expect(await listed(club)).toEqual([
      {
        id: table.id,
        game: 'hearts',
        pace: 'slow',
        seats: NAMES.map((name) => ({ name, isBot: false, isOpen: false })),
        totals: [0, 0, 0, 0],
        waits: [1, 2, 3].map((seat) => ({ seat, since: expect.any(Number) })),
        changedAt: (await table.read()).changedAt,
      },
    ]);

    await table.playToEnd();
    expect(await listed(club)).toEqual([]);
    const { id } = (await table.ask('/rematch', table.tokens[0], {})).reply;
    expect(await idsIn(club)).toEqual([id]);
  });

  it('leaves out a lobby where nobody sits, and a rematch that nobody was sent to', async () => {
    const club = await newClub(url);
    await lobbyOf(club, { people: 0 });
    const table = await tableOf(club, { rules: { target: 1 } });
    await table.playToEnd();
    const { id } = (await table.ask('/rematch', table.tokens[0], {})).reply;
    // As when a link is reissued while the rematch is being opened.
    const store = tableStore(database);
    const [event] = await store.readFrom(id, 0);
    const stray = { table: 'stray', sequence: 0, event, after: null, dueAt: null };
    await store.append({ ...stray, listedIn: event.club.id });
    expect((await call(url, '/api/tables/stray')).outcome).toBe('ok');
    expect(await idsIn(club)).toEqual([id]);
  });

  it("counts a bot's seat as open while it is offered", async () => {
    const club = await newClub(url);
    const table = await tableOf(club, { seats: ['human', 'easy', 'easy', 'easy'] });
    await table.asHost('/offer', { seat: 2, on: true });
    const [{ seats }] = await listed(club);
    expect(seats.map(({ isOpen }) => isOpen)).toEqual([false, false, true, false]);
  });

  it('lets no number of lobbies crowd out a match, and drops each kind in its time', async () => {
    const club = await newClub(url);
    const slowMatch = await tableOf(club, { pace: 'slow' });
    const liveMatch = await tableOf(club);
    for (let count = 0; count < 40; count++) await lobbyOf(club);
    const slowLobby = await lobbyOf(club, { pace: 'slow' });
    expect(await idsIn(club)).toHaveLength(7);

    const stages = [
      [4 * HOUR, [slowLobby, liveMatch, slowMatch]],
      [2 * DAY, [slowLobby, slowMatch]],
      [5 * DAY, [slowMatch]],
      [7 * DAY, []],
    ];
    for (const [wait, tables] of stages) {
      skipped += wait;
      expect(await idsIn(club)).toEqual(tables.map(({ id }) => id));
    }
    await slowMatch.playRound();
    expect(await idsIn(club)).toEqual([slowMatch.id]);
  });

  it('lists the others beside a damaged table, and reads an unchanged log only once', async () => {
    const club = await newClub(url);
    const [sound, damaged] = [await lobbyOf(club), await lobbyOf(club)];
    const damage = ({ id }) =>
      database.write((db) =>
        db.updateTable('table_events').set({ event: '{' }).where('table_id', '=', id).execute(),
      );
    await damage(damaged);
    const second = await serving(location, { now });
    expect(await idsIn(club, second.url)).toEqual([sound.id]);

    await database.write((db) =>
      db.deleteFrom('table_events').where('table_id', '=', sound.id).execute(),
    );
    expect(await idsIn(club, second.url)).toEqual([sound.id]);
    await second.stop();
  });

  it('keeps its tables under a new link, and tells the old link and the public nothing', async () => {
    const club = await newClub(url);
    const table = await lobbyOf(club);
    const { page } = (await club.ask('/page', { on: true, language: 'en' })).reply;
    const links = (await club.ask('/links', { view: true })).reply;
    expect(await idsIn({ links })).toEqual([table.id]);
    for (const id of [club.links.id, page.id]) expect((await live(id)).outcome).toBe('404 no-club');
    expect(await (await fetch(`${url}/api/pages/${page.id}`)).text()).not.toMatch(/Anna/);
  });
});
