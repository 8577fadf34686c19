import { firstChoice } from '../../../table/testing/tables.ts';
import { checkedRules } from '../lobby.ts';
import { replayOnlineEvents } from '../online-table.ts';
import { World } from './world.ts';

export const CLUB = { id: 'club', keyHash: 'key', name: 'Klubben', names: [] };
export const TWO_PEOPLE = ['human', 'human', 'easy', 'easy'];
export const NO_SCREEN = { show() {}, dismiss() {} };

/** One server on which nothing goes wrong, with a table of Hearts where Anna has sat down. */
export async function calmTable(seats = ['human', 'easy', 'easy', 'easy'], rules = {}, more = {}) {
  const world = new World(1, 1);
  world.happens = () => false;
  const { service } = world.servers[0];
  const pass = (milliseconds) => world.runUntil(() => false, milliseconds);

  async function finish(promise) {
    let isDone = false;
    void Promise.allSettled([promise]).then(() => (isDone = true));
    await world.runUntil(() => isDone, 60_000);
    return promise;
  }

  const { club = null, ...wishes } = more;
  const terms = { game: 'hearts', rules: checkedRules('hearts', rules), seats, lobby: false };
  const { id, hostToken } = await finish(service.create({ ...terms, ...wishes }, club));

  async function sit(name, asked = {}) {
    const { token } = await finish(service.sit({ table: id }, { name, ...asked }));
    return { table: id, token };
  }

  const read = (caller = { table: id, token: null }) => finish(service.read(caller));

  /** False if it is not this person's turn. */
  async function move(caller) {
    const { request, decision } = await read(caller);
    if (!request) return false;
    await finish(service.move(caller, { ...firstChoice(request), decision, id: `${decision}` }));
    return true;
  }

  async function playToEnd(...callers) {
    while (!(await read({ ...callers[0], token: null })).over) {
      for (const caller of callers) await move(caller);
    }
    await pass(2000);
  }

  /** The code with which the service refuses. */
  const refusal = (promise) =>
    finish(promise).then(
      () => 'accepted',
      ({ code }) => code,
    );
  const stored = (table = id) => replayOnlineEvents(world.eventsOf(table));
  const anna = await sit('Anna', wishes.lobby ? { hostToken } : {});
  await pass(5000);
  const host = { table: id, token: hostToken };
  return { world, service, finish, pass, host, anna, sit, read, move, playToEnd, refusal, stored };
}

export async function tableForTwo(rules = {}, more = {}) {
  const table = await calmTable(TWO_PEOPLE, rules, more);
  const bo = await table.sit('Bo');
  await table.pass(5000);
  return { ...table, bo };
}
