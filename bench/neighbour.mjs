// How long a table's moves wait while a neighbour is as heavy as the limits allow. Build first.
// Usage: node bench/neighbour.mjs [--database sqlite|postgres] [--shape deals|notes] [--runs N]
//                                 [--command CLI.js]
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { withError } from './figures.mjs';
import { LoadTable } from './load-table.mjs';
import { callClubs, OWN_COMMAND, onNewDatabase, winnersOnly } from './server.mjs';

/** @typedef {import('./server.mjs').Server} Server */

const RESULTS = 100_000;
const MOVE_MS = 40;

const { values: flags } = parseArgs({
  options: {
    database: { type: 'string', default: 'sqlite' },
    shape: { type: 'string', default: 'deals' },
    runs: { type: 'string', default: '3' },
    // Another build of Stikk, to measure in place of this one.
    command: { type: 'string', default: OWN_COMMAND },
  },
});

/** @type {(result: object, number: number) => object} about 630 characters, so the club is full */
function filledOut(result, number) {
  if (flags.shape === 'notes')
    return { ...result, note: String(Math.sin(number)).repeat(35).slice(0, 565) };
  const players = [0, 1, 2, 3].map((seat) => `Player ${(number + seat) % 7}`);
  const deals = Array.from({ length: 22 }, (_, deal) => {
    const [one, two] = [(number * 7 + deal) % 9, (number + deal * deal) % 10];
    return { points: [one, two, 13, 13 - one - two] };
  });
  const totals = players.map((_, seat) =>
    deals.reduce((sum, { points }) => sum + (points[seat] ?? 0), 0),
  );
  return { ...result, players, totals, deals };
}

const HALVES = [0, RESULTS / 2].map((from) => {
  const results = winnersOnly(RESULTS).slice(from, from + RESULTS / 2);
  const filled = results.map((result, place) => filledOut(result, from + place));
  return Buffer.from(JSON.stringify({ id: `from-${from}`, type: 'import', results: filled }));
});

/**
 * The reply is not parsed, as that would hold up the players, who are in this process.
 * @type {(url: string, key?: string, body?: Buffer | object) => Promise<void>}
 */
async function send(url, key, body) {
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const asking = request(url, { method: body ? 'POST' : 'GET', headers, agent: false });
  const [response] = await once(
    asking.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)),
    'response',
  );
  await once(response.resume(), 'end');
  if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
}

/** @type {(server: Server) => Promise<[string, () => Promise<unknown>][]>} */
async function deedsAt({ url, flags: location }) {
  const { id, editKey = '' } = await callClubs(`${url}api/clubs`, '', '{"name": "Bench"}');
  const club = `${url}api/clubs/${id}`;
  /** @type {(command: object) => Promise<void>} */
  const change = (command) =>
    send(`${club}/changes`, editKey, { id: crypto.randomUUID(), ...command });
  const backup = [flags.command, 'backup', join(location[1] ?? '', 'saved.jsonl'), ...location];

  async function showPage() {
    const { page } = await callClubs(`${club}/page`, editKey, '{"on": true, "language": "en"}');
    await send(`${url}api/pages/${Object(page).id}`);
  }

  async function leaveToBots() {
    const terms = { game: 'hearts', rules: { target: 1000 }, seats: Array(4).fill('hard') };
    for (let count = 0; count < 590; count++) await send(`${url}api/tables`, '', terms);
    await setTimeout(10_000);
  }
  return [
    ['Nothing', () => setTimeout(3000)],
    ['Import half', () => send(`${club}/changes`, editKey, HALVES[0])],
    ['Import the rest', () => send(`${club}/changes`, editKey, HALVES[1])],
    ['Read or export', () => send(club)],
    ['Rename', () => change({ type: 'rename-player', from: 'Player 1', to: 'Liv', merge: false })],
    ['Public page', showPage],
    ['Back up', () => promisify(execFile)(process.execPath, backup)],
    ['Undo the rename', () => change({ type: 'undo', change: 3 })],
    ['Undo an import', () => change({ type: 'undo', change: 2 })],
    ['590 tables of bots', leaveToBots],
  ];
}

/** @type {Map<string, { longest: number[], seconds: number[], megabytes: number[], fault: string }>} */
const figures = new Map();

/** @type {(server: Server) => Promise<void>} */
async function measure(server) {
  const table = new LoadTable(0);
  await table.open(server.url);
  for (const [name, deed] of await deedsAt(server)) {
    const noted = figures.get(name) ?? { longest: [], seconds: [], megabytes: [], fault: '' };
    figures.set(name, noted);
    const began = performance.now();
    let [isDone, longest] = [false, 0];
    const doing = deed().catch((error) => {
      noted.fault = error.message;
    });
    void doing.then(() => {
      isDone = true;
    });
    while (!isDone) {
      const sent = performance.now();
      longest = Math.max(longest, (await table.move(server.url)) - sent);
      await Promise.race([setTimeout(MOVE_MS), doing]);
    }
    noted.longest.push(longest);
    noted.seconds.push((performance.now() - began) / 1000);
    noted.megabytes.push(server.peakMegabytes());
  }
  table.close();
}

for (let run = 0; run < Number(flags.runs); run++) {
  await onNewDatabase(flags.database, async (start) => measure(await start(flags.command))).catch(
    ({ message }) => console.log(`A run ended early: ${message}`),
  );
}
console.log(`${''.padEnd(20)}${'Longest move, ms'.padEnd(26)}${'Seconds'.padEnd(16)}Peak MB`);
for (const [name, { longest, seconds, megabytes, fault }] of figures) {
  const moves = `${withError(longest, 0)}, at worst ${Math.max(...longest).toFixed(0)}`;
  const columns = [name.padEnd(20), moves.padEnd(26), withError(seconds, 1).padEnd(16)];
  console.log(`${columns.join('')}${Math.max(...megabytes).toFixed(0)} ${fault}`);
}
