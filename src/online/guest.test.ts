import { expect, it } from 'vitest';
import { Guest } from './guest.ts';

function guestAt(sequence, send) {
  const guest = new Guest({ send, wait: async () => {}, newId: () => 'id', show() {} });
  const connect = () => {
    guest.connected();
    guest.receive({ sequence });
  };
  connect();
  return { connect, tap: () => guest.act(3, { card: '2C' }) };
}

it('may answer again a decision that a restore has opened again', async () => {
  const { connect, tap } = guestAt(7, async () => 'stored');
  expect([await tap(), await tap()]).toEqual(['stored', null]);
  connect();
  expect(await tap()).toBe('stored');
});

it('takes no second tap while the first is on its way, even over a new socket', async () => {
  const { connect, tap } = guestAt(7, () => new Promise(() => {}));
  void tap();
  connect();
  expect(await tap()).toBeNull();
});
