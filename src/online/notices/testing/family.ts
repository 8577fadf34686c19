// People who look in on a slow table now and then, and a push service that is not to be trusted.

import { pick } from '../../../cards/random.ts';
import { DAY_MS } from '../../../input/time.ts';
import { firstChoice } from '../../../table/testing/tables.ts';
import { BEAT_MS } from '../../protocol.ts';
import { replayOnlineEvents } from '../../service/online-table.ts';
import { insist } from '../../service/testing/phone.ts';
import { Notifier } from '../notifier.ts';
import { subscribe } from '../subscribing.ts';
import { memoryStore } from './memory-store.ts';

const RECORDING_MS = 1500;
const DEVICE = { keys: {}, language: 'en', timeZone: 'UTC', subject: '' };

/** Gives each server of a world a notifier, and notes all that reaches a phone. */
export class Post {
  delivered = [];
  /** Since when each endpoint's owner has been looking at the table, and by which server. */
  looking = new Map();
  #world;
  #store;
  #notifiers = new Map();

  constructor(world) {
    this.#world = world;
    this.#store = memoryStore((table) => world.logs.get(table)?.length ?? 0);
  }

  /** Resolves once every server that lives has sent what it found due. */
  sweep() {
    const world = this.#world;
    const sweepOn = async (server) => {
      const notifier = this.#notifierOf(server);
      await notifier.sweep().catch((error) => world.expectOutage(error));
      await notifier.idle();
    };
    const untilDead = async (server) => {
      let isDone = false;
      void sweepOn(server).then(() => (isDone = true));
      while (server.isAlive && !isDone) await world.wait(500);
    };
    return Promise.all(world.servers.map(untilDead));
  }

  subscribe({ table, token }) {
    const tokenHash = this.#world.hashOf(token);
    const device = { ...DEVICE, subscribedAt: this.#world.time };
    return insist(this.#world, ({ tables }) =>
      subscribe(tables, this.#store, { table, tokenHash, endpoint: token }, device),
    );
  }

  #notifierOf(server) {
    const world = this.#world;
    const methods = Object.entries(this.#store);
    const host = {
      store: Object.fromEntries(methods.map(([name, work]) => [name, server.onDatabase(work)])),
      now: () => world.time,
      serviceOf: () => 'the service',
      send: (push) => this.#send(server, push),
      report: (error) => world.expectOutage(error),
    };
    if (!this.#notifiers.has(server)) {
      this.#notifiers.set(server, new Notifier(server.service, host));
    }
    return this.#notifiers.get(server);
  }

  async #send(server, { endpoint, message }) {
    const world = this.#world;
    if (!server.isAlive) return new Promise(() => {});
    if (world.happens('failed push', 10)) return { outcome: 'failed', waitMs: 5000 };
    const look = this.looking.get(endpoint);
    const lookedMs = look?.server === server ? world.time - look.since : 0;
    const state = replayOnlineEvents(world.eventsOf(message.table));
    const delivery = { endpoint, message, state, lookedMs, at: world.time, server };
    this.delivered.push(delivery);
    await world.waitUpTo(world.happens('slow push', 5) ? 9000 : 300);
    // Only a server that dies before it has noted the send may cause a second one.
    void world.wait(RECORDING_MS).then(() => (delivery.isRecordLost = !server.isAlive));
    return { outcome: 'sent' };
  }
}

export class Relative {
  isBackAt = 0;
  #world;
  #post;

  constructor(world, post, caller) {
    this.#world = world;
    this.#post = post;
    this.caller = caller;
  }

  /** Opens the table, does what there is to do, and leaves. One rematch is enough. */
  async lookIn(firstTable) {
    const world = this.#world;
    if (world.time < this.isBackAt || world.happens('no time', 40)) return;
    if (world.happens('holiday', 2)) this.isBackAt = world.time + 5 * DAY_MS;
    const leave = await this.#openPage();
    const ask = (name, ...given) =>
      insist(world, (service) => service[name](this.caller, ...given));
    const { value: view } = await ask('read');
    if (world.happens('long think', 20)) await world.wait(BEAT_MS);
    const away = view.seats.findIndex(({ presence, standIn }) => presence === 'away' && !standIn);
    if (view.request) {
      const { request, decision } = view;
      await ask('move', { ...firstChoice(request), decision, id: `${decision}` });
    } else if (view.over && this.caller.table === firstTable) {
      this.caller = { ...this.caller, table: (await ask('rematch')).value.id };
    } else if (away >= 0 || world.happens('impatience', 10)) {
      await ask('standIn', away >= 0 ? away : world.random.below(view.seats.length));
    }
    leave();
  }

  async #openPage() {
    const world = this.#world;
    const { token } = this.caller;
    const server = pick(world.servers, world.random);
    const opening = server.service.watch(this.caller, { show() {}, dismiss() {} });
    const failed = (error) => world.expectOutage(error);
    const line = await Promise.race([opening.catch(failed), world.wait(2000)]);
    if (line) this.#post.looking.set(token, { server, since: world.time });
    return () => {
      this.#post.looking.delete(token);
      void opening.then((late) => late.end(), failed);
    };
  }
}
