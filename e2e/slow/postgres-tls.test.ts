// Each URL is also given to psql, which says what is right.
import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { findPostgres, startCluster } from '../../scripts/postgres.mjs';
import { openDatabase } from '../../src/server/storage/database.ts';
import { freePort } from './testing/database-relay.ts';

const BIN = findPostgres();
const ASK = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
const MODES = ['', 'disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

describe.runIf(BIN)('TLS', () => {
  let [cluster, port] = [null, 0];
  const inData = (name) => join(cluster.folder, 'data', name);

  beforeAll(async () => {
    port = await freePort();
    cluster = await startCluster(BIN, { port });
    vi.stubEnv('HOME', cluster.folder);
    const { uid, gid } = statSync(cluster.folder);
    for (const name of ['server', 'stranger']) {
      const files = ['-keyout', inData(`${name}.key`), '-out', inData(`${name}.crt`)];
      const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
      execFileSync(
        'openssl',
        ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...files, ...subject],
        { stdio: 'ignore' },
      );
      chownSync(inData(`${name}.key`), uid, gid);
    }
  });
  afterAll(() => cluster?.remove());

  async function byPsql(url) {
    const asking = promisify(execFile)(join(dirname(realpathSync(join(BIN, 'postgres'))), 'psql'), [
      '-XAtwc',
      ASK,
      url,
    ]);
    return asking.then(
      ({ stdout }) => (stdout.trim() === 't' ? 'TLS' : 'plain'),
      () => 'refused',
    );
  }

  async function byStikk(database) {
    const opened = await openDatabase({ database }).catch(() => null);
    if (!opened) return 'refused';
    const { rows } = await opened.read((db) => sql.raw(ASK).execute(db)).finally(opened.close);
    return rows[0].ssl ? 'TLS' : 'plain';
  }

  it.each([
    ['has none', 'off', 'host', ['plain', 'refused']],
    ['offers it', 'on', 'host', ['TLS', 'plain', 'refused']],
    ['demands it', 'on', 'hostssl', ['TLS', 'refused']],
    ['has it but lets nobody in by it', 'on', 'hostnossl', ['plain', 'refused']],
  ])('is as in psql where the server %s', async (_, ssl, admitted, outcomes) => {
    await cluster.crash();
    appendFileSync(inData('postgresql.conf'), `ssl = ${ssl}\n`);
    writeFileSync(inData('pg_hba.conf'), `${admitted} all all 127.0.0.1/32 trust\n`);
    await cluster.start();

    const seen = new Set();
    for (const host of ['localhost', '127.0.0.1']) {
      for (const root of ['', 'server.crt', 'stranger.crt']) {
        for (const mode of MODES) {
          const settings = [
            mode && `sslmode=${mode}`,
            root && `sslrootcert=${inData(root)}`,
          ].filter(Boolean);
          const url = `postgres://stikk@${host}:${port}/postgres?${settings.join('&')}`;
          const right = await byPsql(url);
          expect(await byStikk(url), url).toBe(right);
          seen.add(right);
        }
      }
    }
    expect([...seen].sort()).toEqual(outcomes);
  });
});
