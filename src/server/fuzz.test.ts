// Every route and the socket, with good requests that have been bent at random.
import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import WebSocket from 'ws';
import { seededRandom } from '../cards/random.ts';
import { log } from './common/log.ts';
import { startPushService } from './push/testing/push-service.ts';
import { newClub, won } from './testing/client.ts';
import { KINDS, newLocation } from './testing/locations.ts';
import { serving } from './testing/serving.ts';
import { newTable } from './testing/tables.ts';

const ROUNDS = Number(process.env.STIKK_FUZZ_ROUNDS ?? 12);
const SECRET = 's'.repeat(32);
const RESULT = {
  ...won('2020-02-02', 'Bo'),
  players: ['Anna', 'Bo'],
  totals: [26, 0],
  deals: [{ points: [26, 0], moon: 1 }],
  rules: { target: 100 },
  note: 'Cake',
};
const PAD = {
  game: 'hearts',
  rules: {},
  players: ['Anna', 'Bo', 'Carl', 'Dorte'],
  firstDealer: 0,
  date: '2020-02-02',
  startedAt: 1,
  deals: [{ counts: [0, 9, 1, 3], marks: { queen: 2 } }],
  next: { counts: [null, null, null, null], marks: {}, asked: 0 },
  stopped: false,
};
const DEED = {
  deed: { type: 'add', result: won('2020-02-02', 'A') },
  enrolled: [{ id: 1, name: 'A' }],
  slots: [{ id: 1, result: won('2020-02-02', 1) }],
};
const ENTRY = {
  request: 'a',
  at: '2020-02-02T00:00:00.000Z',
  count: 1,
  changes: [DEED, { undo: 1 }],
};

const ODD = [
  ...[null, true, 0, -1, 1, 3, 1.5, 2 ** 31, 2 ** 53, -1e308, 1e308],
  ...['', ' ', '\0', '\ud800', 'x'.repeat(3000), "'; --", '__proto__', 'constructor', 'toString'],
  ...['0000-01-01', '9999-12-31', 'hearts', 'sproyte', 'human', 'Anna', 'QS', SECRET],
  ...[[], [[]], [null], [{}], Array(13).fill(0), {}, { toString: 1 }, { length: 1e9 }],
  JSON.parse('{"__proto__": {"name": 1}, "constructor": null}'),
];

/** The good bodies of each route that takes one, by the end of its path. */
function bodiesFor({ club, move, subscription }) {
  const changes = [
    { type: 'add', result: RESULT, members: [{ name: 'Bo', id: null }], ifSame: 1 },
    { type: 'edit', entry: 1, revision: 1, result: RESULT },
    { type: 'delete', entry: 1, revision: 1 },
    {
      type: 'import',
      results: [RESULT],
      aliases: [{ from: 'B', to: 'Bo', since: '2020-01-01' }],
      about: 'We',
    },
    { type: 'import', results: [{ ...RESULT, entry: 1 }], revision: 1 },
    { type: 'rename-player', from: 'Bo', to: 'Bodil', merge: false },
    { type: 'rename-club', from: 'Klubben', to: 'Ny' },
    { type: 'describe-club', from: '', to: 'We' },
    { type: 'undo', change: 1, along: [2] },
  ];
  const seats = [{ name: 'Anna' }, { name: 'Bo' }, 'easy', 'human'];
  return {
    clubs: [{ name: 'Ny' }],
    ledgers: [{ id: SECRET, editKey: `${SECRET}k`, version: 1, name: 'Ny', entries: [ENTRY] }],
    changes: changes.map((change) => ({ id: crypto.randomUUID(), ...change })),
    page: [{ on: true, language: 'da', id: 'x' }],
    ':pad': [{ version: 1, revision: 1, idleMs: 0, pad: PAD }],
    tables: [
      {
        game: 'hearts',
        rules: { target: 1 },
        seats: ['human', 'easy', 'easy', 'easy'],
        lobby: true,
        pace: 'slow',
        club,
      },
    ],
    seats: [{ name: 'Eva', token: SECRET, hostToken: SECRET }],
    actions: [move, { id: 'a', decision: 0, card: 'QS' }],
    phrases: [{ phrase: 'hello' }],
    'stand-in': [{ seat: 1 }],
    forced: [{ on: true }],
    face: [{ face: 'owl' }],
    rename: [{ name: 'Eva', seat: 1 }],
    offer: [{ seat: 2, on: true }],
    terms: [{ rules: { target: 50 }, seats, pace: 'slow' }],
    push: [
      { subscription, language: 'nb', timeZone: 'Europe/Oslo' },
      { subscription: null, endpoint: 'x' },
    ],
    return: [{}],
    rematch: [{}],
    'take-over': [{}],
    // These change who may do what, so they come last.
    start: [{ level: 'easy' }],
    reissue: [{ name: 'Bo', token: `${SECRET}r` }],
    remove: [{ name: 'Bo' }],
    host: [{ name: 'Anna' }],
    leave: [{}],
    deletion: [{ deleted: false }],
    links: [{ view: true, editKey: `${SECRET}e`, id: `${SECRET}i` }],
  };
}

function bender(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[random.below(list.length)];
  function bent(value) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || random.below(10) === 0) return pick([...ODD, undefined]);
    const key = pick(keys);
    return Object.assign(structuredClone(value), { [key]: bent(value[key]) });
  }
  const text = (value) => JSON.stringify(bent(value)) ?? '';
  const inAddress = () =>
    pick(['%00', '%ff', '%', '..%2f', '-1', '1e999', '9'.repeat(30), 'x'.repeat(90), '']);
  return { pick, text, inAddress, sometimes: () => random.below(10) === 0 };
}

/** As the server itself lists them, so a new route cannot be forgotten. */
function routesOf(app) {
  const parents = [];
  return app
    .printRoutes({ commonPrefix: false })
    .split('\n')
    .flatMap((line) => {
      const [, indent, piece, methods] = /^(.*?)── (\S+) \((.*)\)/.exec(line) ?? [];
      if (!piece) return [];
      parents.splice(Math.floor(indent.length / 4), 9, piece);
      return methods.split(', ').map((method) => ({ method, route: parents.join('') }));
    });
}

describe.each(KINDS)('on %s', (kind) => {
  it('no request gets a 500, or makes the server log a fault', async () => {
    const faults = vi.spyOn(log, 'error').mockClear();
    const service = await startPushService();
    const { app, url, stop } = await serving(await newLocation(kind), {
      pushOrigin: [service.origin],
    });
    const { subscription } = service.device((await app.inject('/api/push')).json().key);
    const routes = routesOf(app).filter(({ route }) => !['/', '/index.html'].includes(route));
    const answers = new Map();

    for (let seed = 0; seed < ROUNDS; seed++) {
      const { pick, text, inAddress, sometimes } = bender(seed);
      const club = await newClub(url);
      await club.add(RESULT);
      const { id, editKey } = club.links;
      const seats = ['human', 'human', 'easy', 'easy'];
      const table = await newTable(url, { club: id, key: editKey, seats, lobby: seed % 2 === 0 });
      const bodies = bodiesFor({
        club: id,
        move: { id: 'm', decision: 0, cards: ['2C', '3C', '4C'] },
        subscription,
      });
      const endOf = ({ route }) => route.split('/').at(-1);
      const place = (each) =>
        each.method === 'POST' ? Object.keys(bodies).indexOf(endOf(each)) : -1;

      for (const each of routes.toSorted((one, other) => place(one) - place(other))) {
        const { method, route } = each;
        const good = method === 'POST' ? bodies[endOf(each)] : [undefined];
        expect(good, `${route} has no good body here`).toBeDefined();
        const isOfTable = route.startsWith('/api/tables/');
        for (const body of Array(method === 'POST' ? 6 : 1)
          .fill(good)
          .flat()) {
          const path = route.replace(/:\w+|\*/g, () =>
            sometimes() ? inAddress() : isOfTable ? table.id : id,
          );
          const query = ['since', 'mark', 'before', 'after', 'after']
            .filter(sometimes)
            .map((name) => `${name}=${inAddress()}`);
          const key = sometimes()
            ? inAddress()
            : isOfTable
              ? pick([table.tokens[0], table.hostToken])
              : editKey;
          const headers = {
            'content-type': 'application/json',
            authorization: `Bearer ${key}`,
            'stikk-invitation': inAddress(),
          };
          const sent = {
            method,
            url: `${path}?${query.join('&')}`,
            headers,
            payload: body && text(body),
          };
          const { statusCode } = await app.inject({
            ...sent,
            remoteAddress: `192.0.2.${seed % 250}`,
          });
          expect(
            statusCode,
            `seed ${seed}: ${method} ${sent.url} ${sent.payload?.slice(0, 600)}`,
          ).toBeLessThan(500);
          answers.set(statusCode, (answers.get(statusCode) ?? 0) + 1);
        }
      }

      for (let count = 0; count < 10; count++) {
        const socket = new WebSocket(`${url}/api/tables/${table.id}/socket`);
        await once(socket, 'open');
        socket.send(text({ token: table.tokens[1], hidden: false, again: false }), {
          binary: sometimes(),
        });
        socket.send(text({}));
        const [code] = await once(socket, 'close');
        // A fault of the server's own would close it with 1012.
        expect([1006, 1008, 1009]).toContain(code);
      }
    }
    await stop();
    expect(routes.length).toBeGreaterThan(45);
    expect([...answers.keys()]).toEqual(expect.arrayContaining([200, 400, 401, 404, 409]));
    expect(faults.mock.calls).toEqual([]);
  });
});
