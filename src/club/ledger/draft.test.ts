import { expect, it } from 'vitest';
import { seededRandom } from '../../cards/random.ts';
import { changeLedger } from './change.ts';
import { LedgerDraft } from './draft.ts';
import { ClubError } from './ledger.ts';
import { MemoryLedger } from './memory.ts';

const NOW = '2020-02-02T00:00:00.000Z';
const NAMES = ['Anna', 'Bo', 'Carl'];
const TYPES = ['add', 'import', 'delete', 'rename-club', 'rename-player'];
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

async function anyCommand(ledger, below) {
  const pick = (list) => list[below(list.length)];
  const result = () => ({
    date: `2020-01-0${1 + below(3)}`,
    game: 'hearts',
    winners: [pick(NAMES)],
  });
  const { revision, name } = ledger.head;
  const slot = pick([...(await ledger.slotsAfter(0)), { id: 1, revision: 0 }]);
  const undo = { type: 'undo', change: 1 + below(revision + 1), along: upTo(revision) };
  return pick([
    { type: 'add', result: result() },
    { type: 'import', results: [result(), result()] },
    { type: 'delete', entry: slot.id, revision: slot.revision },
    { type: 'rename-club', from: name, to: pick(NAMES) },
    { type: 'rename-player', from: pick(NAMES), to: pick(NAMES), merge: below(2) === 0 },
    undo,
    undo,
    undo,
  ]);
}

async function allThatItSays(store) {
  const numbers = upTo(store.head.revision);
  const ask = (question, about = numbers) => Promise.all(about.map(question));
  return {
    head: store.head,
    members: await store.members(),
    slots: await ask((number) => store.slotsAfter(number - 1)),
    some: await store.slots([2, 3, 5]),
    ofDays: await store.slotsOfDays('2020-01-02', '2020-01-03'),
    changes: await ask((number) => store.change(number)),
    latest: await ask((number) => store.latestOf(number)),
    arrivals: await ask((number) => store.arrivalsAfter(number)),
    standing: await ask((type) => store.lastStanding(type), TYPES),
  };
}

it('answers as the ledger would that had taken its commands', async () => {
  let undosInDrafts = 0;
  for (let seed = 0; seed < 150; seed++) {
    const random = seededRandom(seed);
    const below = (count) => random.below(count);
    let ledger = new MemoryLedger('Klubben');
    let draft = null;
    for (let step = 0; step < 24; step++) {
      if (step === 12) draft = new LedgerDraft(ledger, NOW);
      const command = await anyCommand(ledger, below);
      const next = ledger.draft(NOW);
      const receipt = await changeLedger(next, `${step}`, command, '2020-02-02').catch((error) => {
        if (!(error instanceof ClubError)) throw error;
      });
      if (!receipt) continue;
      ledger = next;
      if (!draft) continue;
      expect(await changeLedger(draft, `${step}`, command, '2020-02-02')).toEqual(receipt);
      if (command.type === 'undo') undosInDrafts++;
    }
    expect(await allThatItSays(draft), `seed ${seed}`).toEqual(await allThatItSays(ledger));
  }
  expect(undosInDrafts).toBeGreaterThan(200);
});
