import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

export const ID = `device.${'a'.repeat(32)}`;

/** The app in a tab of its own, on a new device unless it is given the `storage` of another. */
export async function openTab({
  storage = new IDBFactory(),
  page = 'http://files.test',
  hasServer = false,
} = {}) {
  vi.resetModules();
  vi.stubGlobal('indexedDB', storage);
  vi.stubGlobal('localStorage', undefined);
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('location', new URL(page));
  vi.stubGlobal('document', { documentElement: { hasAttribute: () => hasServer } });
  const store = await import('../device-store.ts');
  const device = await import('../device-clubs.ts');
  const transfer = await import('../device-transfer.ts');
  const { clubDataOf } = await import('../../../../../club/ledger/view.ts');
  // The connection is made now, while the storage is this tab's.
  await store.clubRecords().catch(() => {});

  const send = ({ id = randomUUID(), ...command }) => device.changeClub(ID, id, command);
  const read = async () => clubDataOf((await device.readLedger(ID)).value);

  async function change(command) {
    const reply = await send(command);
    if (!reply.ok) throw new Error(reply.failure);
    return reply.value;
  }
  const copy = async () => JSON.parse(JSON.stringify((await transfer.exportDeviceClubs())[0]));

  return {
    storage,
    ...store,
    ...device,
    ...transfer,
    ...(await import('../device-move.ts')),
    ...(await import('../known-clubs.ts')),
    outbox: {
      ...(await import('../../../pad/outbox.ts')),
      ...(await import('../../../pad/parcels.ts')),
    },
    send,
    read,
    change,
    copy,
    add: (result) => change({ type: 'add', result }),
    winners: async () => (await read()).entries.map(({ result }) => result.winners.join('&')),
    loadFrom: async (other) => transfer.takeDeviceClub(await other.copy()),
  };
}

export async function tabWithClub(options) {
  const tab = await openTab(options);
  await tab.createClub(ID, 'Klubben');
  return tab;
}
