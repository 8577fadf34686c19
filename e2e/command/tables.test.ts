import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { newClub } from '../../src/server/testing/client.ts';
import { cluster, HAS_POSTGRES, KINDS, newLocation } from '../../src/server/testing/locations.ts';
import { newTable, tableAt } from '../../src/server/testing/tables.ts';
import { runOn, serveOn } from './testing/server.ts';
import { jsonLines } from './testing/stikk.ts';

/** Tries until a server that is starting, or has lost its database, can answer. */
async function eventually(attempt) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await attempt().catch(() => null);
    if (value) return value;
    await setTimeout(100);
  }
  throw new Error('It never came');
}

describe.each(KINDS)('on %s', (kind) => {
  it('loses and doubles no acknowledged move through kill -9', async () => {
    const location = await newLocation(kind);
    const server = await serveOn(location);
    const tables = await Promise.all(Array.from({ length: 8 }, () => newTable(server.url)));
    const sent = [];
    async function playUntilKilled(table) {
      for (let turn = 0; ; turn++) {
        const seat = turn % 4;
        const entry = { table, seat, move: await table.moveOf(seat) };
        if (!entry.move) continue;
        if (sent.push(entry) === 100) server.stop('SIGKILL');
        entry.isAcknowledged = (await table.act(seat, entry.move)).status === 200;
      }
    }
    await Promise.allSettled(tables.map(playUntilKilled));

    const { url } = await serveOn(location);
    expect(sent.filter(({ isAcknowledged }) => isAcknowledged).length).toBeGreaterThan(90);
    for (const { table, seat, move, isAcknowledged } of sent) {
      const again = tableAt(url, table);
      if (isAcknowledged) expect((await again.read(seat)).decision).toBeGreaterThan(move.decision);
      expect((await again.act(seat, move)).status).toBe(200);
    }
    for (const table of tables) {
      const { plays } = (await tableAt(url, table).read()).snapshot.view;
      const played = sent.filter((entry) => entry.table === table && entry.move.card);
      expect(plays.slice(0, played.length)).toEqual(
        played.map(({ seat, move }) => ({ seat, card: move.card })),
      );
    }
  });

  it("replaces the host's link while serving, for a rematch too", async () => {
    const location = await newLocation(kind);
    const { url } = await serveOn(location);
    const table = await newTable(url, { seats: ['human', 'easy', 'easy', 'easy'] });
    await table.playToEnd();
    const next = tableAt(url, (await table.ask('/rematch', table.tokens[0], {})).reply);

    const { stdout } = await runOn(location, ['tables', 'host', `${url}/table/${table.id}`]);
    const [, id, token] = /^\/table\/(.+)#host=(.+)\n$/.exec(stdout);
    expect(id).toBe(table.id);
    const reissue = async (key) => (await next.ask('/reissue', key, { name: 'Anna' })).outcome;
    expect([await reissue(table.hostToken), await reissue(token)]).toEqual([
      '401 wrong-token',
      'ok',
    ]);
    const missing = await runOn(location, ['tables', 'host', 'none']);
    expect([missing.status, missing.stderr]).toEqual([1, expect.stringMatching(/no .*table/i)]);
  });

  it("takes up the bots' turns after a crash unasked, and files their match once", async () => {
    const location = await newLocation(kind);
    const server = await serveOn(location);
    const { links } = await newClub(server.url);
    const seats = ['hard', 'medium', 'medium', 'medium'];
    await newTable(server.url, { seats, club: links.id, key: links.editKey });
    await server.stop('SIGKILL');
    const filed = async () =>
      jsonLines((await runOn(location, ['clubs', 'list', '--json'])).stdout);
    expect((await filed())[0].clubs[0].results).toBe(0);

    const again = await serveOn(location);
    await eventually(async () => (await filed())[0].clubs[0].results);
    await again.stop();
    expect((await filed())[0].clubs[0].results).toBe(1);
    expect(again.stderr).not.toContain('"level":"error"');
  });
});

it('carries a match in play from one database to another in a backup', async () => {
  const [from, to] = [await newLocation('SQLite'), await newLocation(KINDS.at(-1))];
  const table = await newTable((await serveOn(from)).url, { game: 'sproyte' });
  await table.playRound();
  await runOn(to, ['restore', '-'], (await runOn(from, ['backup', '-'])).stdout);
  const moved = tableAt((await serveOn(to)).url, table);
  expect((await moved.read(0)).snapshot).toEqual((await table.read(0)).snapshot);
  expect((await moved.playToEnd()).over).toBe(true);
});

it('answers the move under way, tells the sockets, and logs no secret, on SIGTERM', async () => {
  const location = await newLocation('SQLite');
  const server = await serveOn(location, ['env', 'STIKK_LOG_LEVEL=debug']);
  const table = await newTable(server.url);
  const watcher = table.watch(1);
  await watcher.until();
  const body = JSON.stringify(await table.moveOf(0));
  const slow = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
  const head = [
    `POST /api/tables/${table.id}/actions HTTP/1.1`,
    'Host: localhost',
    `Authorization: Bearer ${table.tokens[0]}`,
    'Content-Type: application/json',
    `Content-Length: ${body.length}`,
    'Expect: 100-continue',
  ];
  slow.write(`${head.join('\r\n')}\r\n\r\n`);
  await once(slow, 'data');

  const stopping = server.stop();
  expect(await watcher.closed).toBe(1012);
  slow.write(body);
  expect((await once(slow, 'data'))[0]).toMatch(/^HTTP\/1.1 200/);
  expect(await stopping).toBe(0);
  const lines = jsonLines(server.stderr);
  expect(lines).toContainEqual(expect.objectContaining({ route: '/api/tables/:id/actions' }));
  for (const secret of [table.id, table.hostToken, ...table.tokens]) {
    expect(server.stderr).not.toContain(secret);
  }
  expect((await tableAt((await serveOn(location)).url, table).read(0)).decision).toBe(1);
});

it.runIf(HAS_POSTGRES)(
  'plays across two servers, as one dies and the database restarts',
  async () => {
    const location = await newLocation('PostgreSQL');
    const servers = [await serveOn(location), await serveOn(location)];
    const one = await newTable(servers[0].url, { seats: ['human', 'human', 'human', 'medium'] });
    const two = tableAt(servers[1].url, one);
    const watcher = two.watch(2);
    await watcher.until();

    /** Reads on one server, moves on the other, and must find the move on the first. */
    async function crossMoves(reader, mover, count) {
      for (let [seat, left] = [0, count]; left > 0; seat = (seat + 1) % 3) {
        const move = await reader.moveOf(seat);
        if (!move) continue;
        expect((await mover.act(seat, move)).status).toBe(200);
        expect((await reader.read(seat)).decision).toBeGreaterThan(move.decision);
        left--;
      }
    }
    async function expectPush() {
      const { sequence } = await one.read();
      await watcher.until((view) => view.sequence >= sequence);
    }
    await crossMoves(two, one, 4);
    await crossMoves(one, two, 3);
    await crossMoves(one, one, 1);
    await expectPush();

    await (await cluster()).crash();
    expect((await one.ask('')).outcome).toBe('503 storage-unavailable');
    await (await cluster()).start();
    await eventually(async () => (await one.ask('')).status === 200);
    await crossMoves(one, one, 2);
    await expectPush();

    await servers[0].stop('SIGKILL');
    const { totals } = await two.playToEnd();
    expect((await watcher.until(({ phase }) => phase === 'over')).snapshot.totals).toEqual(totals);
  },
);
