// Times one add, one edit and the fetch that follows, in a small club and in a full one, by turns.
import { withError } from './figures.mjs';
import { callClubs, onNewDatabase, winnersOnly } from './server.mjs';

const ROUNDS = 50;
const SIZES = [55, 100_000 - ROUNDS];

/** @type {Map<string, number[]>} */
const figures = new Map();

/** @type {<Value>(name: string, work: () => Promise<Value>) => Promise<Value>} */
async function time(name, work) {
  const started = performance.now();
  const value = await work();
  figures.set(name, [...(figures.get(name) ?? []), performance.now() - started]);
  return value;
}

/** @type {(url: string, size: number) => Promise<(label: string, round: number) => Promise<void>>} */
async function clubOf(url, size) {
  const { id, editKey = '' } = await callClubs(`${url}api/clubs`, '', '{"name": "Bench"}');
  const club = `${url}api/clubs/${id}`;
  /** @type {(command: object) => Promise<Record<string, string>>} */
  const change = (command) =>
    callClubs(`${club}/changes`, editKey, JSON.stringify({ id: crypto.randomUUID(), ...command }));
  await change({ type: 'import', results: winnersOnly(size) });
  let held = await callClubs(`${club}/ledger`, editKey);

  return async (label, round) => {
    const result = { date: `${2100 + round}-01-01`, game: 'hearts', winners: ['Player 1'] };
    const edit = { type: 'edit', entry: round + 1, revision: 1 };
    await time(`${label}: add`, () => change({ type: 'add', result, ifSame: 'ask' }));
    await time(`${label}: edit`, () => change({ ...edit, result: { ...result, note: 'Cake' } }));
    const news = `${club}/ledger?since=${held.revision}&mark=${held.mark}`;
    held = await time(`${label}: fetch`, () => callClubs(news, editKey));
  };
}

for (const kind of ['sqlite', 'postgres']) {
  await onNewDatabase(kind, async (start) => {
    const { url } = await start();
    const clubs = [];
    for (const size of SIZES) clubs.push({ size, use: await clubOf(url, size) });
    for (let round = 0; round < ROUNDS; round++) {
      for (const { size, use } of clubs) await use(`${kind}, ${size}`, round);
    }
  });
}
for (const [name, values] of figures) console.log(`${name}, ms`.padEnd(30) + withError(values, 1));
