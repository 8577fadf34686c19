import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PACK } from '../../cards/card.ts';
import { pick, seededRandom, shuffled } from '../../cards/random.ts';
import { giverTo } from '../../games/hearts/rules/pass.ts';
import { newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable } from '../testing/tables.ts';

const { url } = await serving(await newLocation('SQLite'));

/** Every field that is sent. One that is added must be weighed: could the shuffle follow from it? */
const FIELDS = new Set(
  `type table sequence game rules phase seat seats club said rematch snapshot name bot presence
  standIn reissued decision request totals over winners happened players dealIndex view spectating
  handSizes toAct turn decided outcomes canUndo assisted count card hand plays pass passed received
  dealer cut exchanged discards drawn ask legal limit dealsLeft points moon mode trump limits tricks
  error code message pace closed changedAt host takeOverFrom playsForced face offered decisions
  byBot wait since standInFrom warned formerClub`.split(/\s+/),
);

function fieldsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap(fieldsIn);
  const inner = Object.entries(value).filter(([field]) => field !== 'rules');
  return inner.flatMap(([field, each]) => [field, ...fieldsIn(each)]);
}

function cardsIn(message) {
  const text = JSON.stringify(message);
  return PACK.filter((card) => new RegExp(`\\b${card}\\b`).test(text));
}

function gained(record, seat, { view, toAct }) {
  if (record.game === 'hearts') {
    const haveAllPassed = view.plays.length > 0 || view.received !== null;
    if (haveAllPassed) expect(toAct.length).toBeLessThan(2);
    return haveAllPassed ? (record.passes?.[giverTo(seat, record.pass)] ?? []) : [];
  }
  const stock = [...record.stock];
  const draws = record.exchanges.map(({ seat, discards }) => [
    seat,
    stock.splice(0, discards.length),
  ]);
  return view.exchanged[seat] === null ? [] : new Map(draws).get(seat);
}

/** Worked out from the deal's record, and not by the code that builds views. */
function knowable(records, seat, snapshot) {
  if (!snapshot) return [];
  const record = records[snapshot.dealIndex];
  const played = record.hands.flat().length - snapshot.handSizes.reduce((a, b) => a + b);
  const plays = record.plays.slice(0, snapshot.view.plays.length && played);
  const toAll = [record.cut, ...plays.map(({ card }) => card)];
  return seat === undefined
    ? toAll
    : [...toAll, ...record.hands[seat], ...gained(record, seat, snapshot)];
}

function randomChoice({ ask, legal, limit }, random) {
  if (ask === 'play') return { card: pick(legal, random) };
  return { cards: shuffled(legal, random).slice(0, ask === 'pass' ? 3 : random.below(limit + 1)) };
}

async function allMissed(table, seat, after = 0) {
  const { snapshots, more } = (await table.ask(`/missed?after=${after}`, table.tokens[seat])).reply;
  expect(snapshots.length).toBeGreaterThan(0);
  if (!more) return snapshots;
  return [...snapshots, ...(await allMissed(table, seat, snapshots.at(-1).sequence + 1))];
}

async function playAndListen(game, random) {
  const seats = ['human', 'human', pick(['human', 'easy'], random)];
  if (game === 'hearts') seats.push('human');
  const rules = game === 'hearts' ? { target: 30, jackOfDiamonds: random.below(2) === 1 } : {};
  const table = await newTable(url, { game, seats, ...(game === 'hearts' && { rules }) });
  const viewers = [undefined, ...[...seats.keys()].filter((seat) => seats[seat] === 'human')];
  const sockets = viewers.map((seat) => table.watch(seat));
  const heard = [];
  for (let isOver = false; !isOver; ) {
    for (const seat of viewers) {
      const reply = await table.read(seat);
      heard.push({ seat, message: reply, snapshot: reply.snapshot });
      isOver = reply.over;
      if (!reply.request) continue;
      // A refusal may name the card that was tried, and no other.
      const tried = { id: `try ${heard.length}`, decision: reply.decision };
      const card = pick(PACK, random);
      if (!reply.request.legal.includes(card)) {
        const refusal = (await table.act(seat, { ...tried, card })).reply;
        expect([card, '2C', 'QS']).toEqual(expect.arrayContaining(cardsIn(refusal)));
      }
      const move = { ...tried, ...randomChoice(reply.request, random) };
      expect((await table.act(seat, move)).reply).toEqual({});
      const { records } = (await table.ask('/records')).reply;
      expect(records.length).toBeLessThanOrEqual((await table.read()).snapshot.outcomes.length);
    }
  }
  for (const [location, socket] of sockets.entries()) {
    await socket.until(({ phase }) => phase === 'over');
    for (const message of socket.messages) {
      heard.push({ seat: viewers[location], message, snapshot: message.table?.snapshot });
    }
  }
  for (const seat of viewers) {
    for (const snapshot of await allMissed(table, seat)) {
      heard.push({ seat, message: snapshot, snapshot });
    }
  }
  return { heard, records: (await table.ask('/records')).reply.records };
}

it.each(['hearts', 'sproyte'])('tells nobody in %s what they may not know', async (game) => {
  async function keepsSecrets(seed) {
    const { heard, records } = await playAndListen(game, seededRandom(seed));
    expect(heard.length).toBeGreaterThan(400);
    for (const { seat, message, snapshot } of heard) {
      const known = knowable(records, seat, snapshot);
      expect(cardsIn(message).filter((card) => !known.includes(card))).toEqual([]);
      expect(fieldsIn(message).filter((field) => !FIELDS.has(field))).toEqual([]);
    }
  }
  const runs = { seed: 4, numRuns: 3, endOnFailure: true };
  await fc.assert(fc.asyncProperty(fc.nat(), keepsSecrets), runs);
});
