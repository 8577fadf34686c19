import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between Stikk and PostgreSQL on loopback. `to` is what `net.connect` takes. */
export async function startDatabaseRelay(to) {
  const pairs = new Set();
  let lastWords = null;
  const freezeAfter = (words) => (lastWords = words);
  const relay = { isSilent: false, hasFrozen: false, port: 0, freeze, freezeAfter };
  const server = createServer((near) => {
    const pair = [near, connect(to)];
    pairs.add(pair);
    for (const [end, other] of [pair, pair.toReversed()]) {
      // A frozen connection passes on nothing, not even that it is closed.
      end.on('error', () => {}).on('close', () => pair.isFrozen || other.destroy());
      end.on('data', (bytes) => pair.isFrozen || other.write(bytes));
    }
    near.on('data', (bytes) => lastWords && bytes.includes(lastWords) && freeze());
    pair.isFrozen = relay.isSilent;
  });

  function freeze() {
    [lastWords, relay.hasFrozen] = [null, true];
    for (const pair of pairs) pair.isFrozen = true;
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  relay.port = server.address().port;
  onTestFinished(() => {
    for (const end of [...pairs].flat()) end.destroy();
    server.close();
  });
  return relay;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
