import { beforeAll, describe, expect, it } from 'vitest';
import { readRequest, verdictOn } from '../../games/formats.ts';
import { call, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { NAMES, newTable, tableAt } from '../testing/tables.ts';

const WITH_BOTS = ['human', 'easy', 'medium', 'easy'];

describe.each(KINDS)('tables on %s', (kind) => {
  let url = '';
  let database = null;
  beforeAll(async () => {
    ({ url, database } = await serving(await newLocation(kind)));
  });

  it.each(['hearts', 'sproyte'])('plays %s, and gives out only finished deals', async (game) => {
    const table = await newTable(url, { game });
    const replies = await Promise.all(table.tokens.map((_, seat) => table.read(seat)));
    expect(readRequest(replies.find(({ request }) => request).request).ok).toBe(true);
    expect(await table.read()).toMatchObject({ request: null, decision: null, over: false });
    expect((await table.ask('/records')).reply).toEqual({ records: [] });

    const { totals } = await table.playToEnd();
    const verdicts = (await table.ask('/records')).reply.records.map(verdictOn);
    const sumOf = (seat) => verdicts.reduce((sum, { points }) => sum + points[seat], 0);
    expect(totals).toEqual(totals.map((_, seat) => sumOf(seat)));
  });

  it('takes an action once, however often and however late it is sent', async () => {
    const table = await newTable(url);
    const move = await table.moveOf(0);
    const answers = await Promise.all([table.act(0, move), table.act(0, move)]);
    await table.playRound();
    const { sequence } = await table.read();
    answers.push(await table.act(0, move));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await table.read()).sequence).toBe(sequence);
    expect((await table.act(0, { ...move, decision: 1 })).outcome).toBe('409 id-reused');
    expect((await table.act(0, { ...move, id: 'x' })).outcome).toBe('409 stale-decision');
  });

  it('refuses a wrong move with its reason, and changes nothing', async () => {
    const table = await newTable(url);
    const [before, move] = [await table.read(0), await table.moveOf(0)];
    const wrong = [
      [{ cards: (await table.moveOf(1)).cards }, '422 card-not-held'],
      [{ cards: move.cards.slice(1) }, '422 wrong-pass-size'],
      [{ cards: undefined, card: move.cards[0] }, '422 bad-action'],
      [{ cards: ['1X'] }, '400 bad-request'],
      [{ id: undefined }, '400 bad-request'],
      [{ decision: 7 }, '409 stale-decision'],
    ];
    for (const [change, outcome] of wrong) {
      expect((await table.act(0, { ...move, ...change })).outcome).toBe(outcome);
    }
    expect(await table.read(0)).toEqual(before);
  });

  it.each([
    [{ game: 'bridge' }, '400 bad-request'],
    [{ game: 'hearts', seats: ['human'] }, '400 bad-request'],
    [{ game: 'sproyte', seats: ['human', 'random', 'easy'] }, '400 bad-request'],
    [{ game: 'hearts', rules: { taget: 5 } }, '400 bad-rules'],
    [{ game: 'hearts', club: 'none' }, '404 no-club'],
  ])('refuses the table %j', async (body, outcome) => {
    expect((await call(url, '/api/tables', { body })).outcome).toBe(outcome);
  });

  it.each(['none', '%00', "a'b"])('has no table %s', async (id) => {
    expect((await call(url, `/api/tables/${id}`)).outcome).toBe('404 no-table');
  });

  it('seats people in order, tells namesakes apart, and knows one who asks twice', async () => {
    const table = await newTable(url, { game: 'sproyte', people: 1 });
    const asked = { name: ' anna', token: 'x'.repeat(32) };
    for (let tries = 0; tries < 2; tries++) {
      expect((await table.ask('/seats', undefined, asked)).reply.seat).toBe(1);
    }
    const tooLong = { name: 'x'.repeat(61) };
    expect((await table.ask('/seats', undefined, tooLong)).outcome).toBe('400 bad-request');
    await table.sit('<b>"; drop');
    const { seats, phase } = await table.read();
    expect([phase, ...seats.map(({ name }) => name)]).toEqual([
      'playing',
      'Anna',
      'anna 2',
      '<b>"; drop',
    ]);
    expect((await table.ask('/seats', undefined, { name: 'Bo' })).outcome).toBe('409 table-full');
  });

  it('waits in a lobby, where only the host sets the rules, the seats and the start', async () => {
    const table = await newTable(url, { lobby: true });
    expect((await table.read()).phase).toBe('lobby');
    for (const path of ['/terms', '/remove', '/start', '/reissue']) {
      const { outcome } = await table.ask(path, table.tokens[0], { name: 'Bo' });
      expect(outcome).toBe('401 wrong-token');
    }
    await table.asHost('/remove', { name: 'carl' });
    await table.ask('/leave', table.tokens[3], {});
    const forgetsBo = { seats: [{ name: 'Anna' }, 'human', 'human', 'human'] };
    expect((await table.asHost('/terms', forgetsBo)).outcome).toBe('409 conflict');
    const seats = [{ name: 'Bo' }, 'medium', { name: 'Anna' }, 'human'];
    await table.asHost('/terms', { seats, rules: { target: 50 } });
    await table.asHost('/start', { level: 'easy' });

    const reply = await table.read(0);
    expect(reply).toMatchObject({ seat: 2, request: { ask: 'pass', rules: { target: 50 } } });
    expect(reply.seats.map(({ bot }) => bot)).toEqual([null, 'medium', null, 'easy']);
    expect((await table.read(2)).error.code).toBe('wrong-token');
    expect((await table.asHost('/terms', { rules: {} })).outcome).toBe('409 conflict');
  });

  it('gives all who ask for a rematch the same one, with the same tokens', async () => {
    const table = await newTable(url, { seats: ['human', 'human', 'easy', 'easy'] });
    const askAll = () => Promise.all(table.tokens.map((key) => table.ask('/rematch', key, {})));
    expect((await askAll())[0].outcome).toBe('409 conflict');
    await table.playToEnd();
    const [first, second] = (await askAll()).map(({ reply }) => reply.id);
    expect([second, (await table.read()).rematch]).toEqual([first, first]);
    const again = await tableAt(url, { ...table, id: first }).read(1);
    expect(again).toMatchObject({ seat: 1, totals: [0, 0, 0, 0], request: { ask: 'pass' } });
  });

  it("offers a club's names, and files each match there once, marked if bots played", async () => {
    const club = await newClub(url);
    await club.import([won('2020-01-01', 'Anna'), won('2020-01-02', 'Idun')]);
    const tie = { club: club.links.id, key: club.links.editKey };
    const body = { game: 'hearts', club: tie.club };
    expect((await call(url, '/api/tables', { body })).outcome).toBe('401 wrong-key');
    const waiting = await (await newTable(url, { ...tie, people: 0 })).read();
    expect(waiting.club).toMatchObject({
      name: 'Klubben',
      names: ['Idun', 'Anna'],
      filing: 'pending',
    });

    const ends = [];
    for (const terms of [{ game: 'sproyte' }, { seats: WITH_BOTS }]) {
      const table = await newTable(url, { ...tie, ...terms });
      await table.playToEnd();
      ends.push(await table.watch().until((view) => view.club.filing === 'filed'));
    }
    const results = (await club.read()).entries.slice(2).map(({ result }) => result);
    expect(results).toMatchObject([
      { players: NAMES.slice(0, 3), totals: ends[0].snapshot.totals, deals: { length: 3 } },
      { players: ['Anna', 'Odin', 'Loke', 'Sif'], withBots: true },
    ]);
    expect(results[0].withBots).toBeUndefined();
    for (const result of results) {
      expect((await club.send({ type: 'add', result })).status).toBe(200);
    }
  });

  it("files no rematch once the club's editing link has been replaced", async () => {
    const club = await newClub(url);
    const tie = { club: club.links.id, key: club.links.editKey };
    const table = await newTable(url, { ...tie, seats: WITH_BOTS });
    await club.ask('/links', {});
    await table.playToEnd();
    await table.watch().until((view) => view.club.filing === 'filed');
    const { id } = (await table.ask('/rematch', table.tokens[0], {})).reply;
    expect((await tableAt(url, { id }).read()).club).toBeNull();
  });

  it('stores no token', async () => {
    const table = await newTable(url);
    const rows = await database.read((db) =>
      db.selectFrom('table_events').select('event').where('table_id', '=', table.id).execute(),
    );
    const stored = JSON.stringify(rows);
    expect(stored).toContain('Dorte');
    for (const token of [table.hostToken, ...table.tokens]) expect(stored).not.toContain(token);
  });
});
