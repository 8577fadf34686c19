// The times here are promises of the docs, and are kept by timeouts rather than by speed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findPostgres, startCluster } from '../../scripts/postgres.mjs';
import { call, newClub, won } from '../../src/server/testing/client.ts';
import { HAS_POSTGRES, newLocation, onPostgres } from '../../src/server/testing/locations.ts';
import { newTable } from '../../src/server/testing/tables.ts';
import { serveOn } from '../command/testing/server.ts';
import { startDatabaseRelay } from './testing/database-relay.ts';

const PROMISED = { timeout: 15_000, interval: 100 };
const LOST = '503 storage-unavailable';

async function throughRelay() {
  const cluster = await startCluster(findPostgres());
  onTestFinished(cluster.remove);
  const relay = await startDatabaseRelay(join(cluster.folder, '.s.PGSQL.5432'));
  const { data } = await newLocation('SQLite');
  const server = await serveOn({
    data,
    database: `postgres://stikk@127.0.0.1:${relay.port}/postgres`,
  });
  onTestFinished(() => server.stop('SIGKILL'));
  const [club, table] = [await newClub(server.url), await newTable(server.url)];
  const moves = await Promise.all([0, 1, 2, 3].map(table.moveOf));
  const adding = { id: 'once', type: 'add', result: won('2020-02-02', 'A') };

  /** Each may be sent again. Several wait in line for one table, and for the club. */
  async function outcomes() {
    const began = performance.now();
    const asked = [
      call(server.url, '/healthz'),
      ...moves.map((move, seat) => table.act(seat, move)),
      ...[1, 2, 3, 4].map(() => club.send(adding)),
    ];
    const replies = await Promise.all(asked);
    expect(performance.now() - began).toBeLessThan(PROMISED.timeout);
    return [...new Set(replies.map(({ outcome }) => outcome))];
  }

  async function expectWholeAgain() {
    await expect.poll(outcomes, PROMISED).toEqual(['ok']);
    expect(await club.winners()).toEqual(['A']);
    expect((await table.read()).seats.map(({ decisions }) => decisions)).toEqual([1, 1, 1, 1]);
  }
  return { cluster, relay, server, table, outcomes, expectWholeAgain };
}

/** Each connection has a process of its own. */
function signalAll({ pid }, signal) {
  const children = readFileSync(`/proc/${pid()}/task/${pid()}/children`, 'utf8');
  for (const each of [pid(), ...children.trim().split(' ')]) process.kill(Number(each), signal);
}

describe.runIf(HAS_POSTGRES)('a PostgreSQL', () => {
  it('whose open connections freeze is found again, though one of them holds a lock', async () => {
    const { relay, expectWholeAgain } = await throughRelay();
    relay.freezeAfter('insert into online_tables');
    await expectWholeAgain();
    expect(relay.hasFrozen).toBe(true);
  });

  it('that falls silent gives 503, also in the health check, and is found again', async () => {
    const { relay, outcomes, expectWholeAgain } = await throughRelay();
    relay.isSilent = true;
    relay.freeze();
    expect(await outcomes()).toEqual([LOST]);
    expect(await outcomes()).toEqual([LOST]);
    relay.isSilent = false;
    await expectWholeAgain();
  });

  it('that takes no writes shows in the health check, and is left for one that does', async () => {
    const { cluster, relay, outcomes, expectWholeAgain } = await throughRelay();
    await cluster.crash();
    writeFileSync(join(cluster.folder, 'data', 'standby.signal'), '');
    await cluster.start();
    expect(await outcomes()).toEqual([LOST]);
    await onPostgres(cluster.urlOf('postgres'), 'select pg_promote()');
    relay.freeze();
    await expectWholeAgain();
  });

  it.runIf(process.platform === 'linux')(
    'that is stopped does not keep the server from ending in ten seconds',
    async () => {
      const { cluster, server, outcomes } = await throughRelay();
      signalAll(cluster, 'SIGSTOP');
      try {
        expect(await outcomes()).toEqual([LOST]);
        const hanging = outcomes().catch(() => {});
        const began = performance.now();
        expect(await server.stop()).toBe(0);
        expect(performance.now() - began).toBeLessThan(10_000);
        await hanging;
      } finally {
        signalAll(cluster, 'SIGCONT');
      }
    },
  );
});
