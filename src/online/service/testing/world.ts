// A clock, a database and servers that fail at random, all from one seed.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { seededRandom } from '../../../cards/random.ts';
import { seededBots } from '../../../table/testing/tables.ts';
import { TableService } from '../table-service.ts';

const TICK_MS = 50;
const SWEEP_MS = 2000;
const CRASHES_A_BURST = 3;
const CALM_MS = 120_000;

class Outage extends Error {}

export class World {
  time = 0;
  /** Each table's entries, with their events as JSON. */
  logs = new Map();
  hasRoom = true;
  /** Each table's attempts to file a result. */
  filings = new Map();
  /** How often each kind of mishap has happened. */
  mishaps = {};
  faults = [];
  isStillTied = true;
  hashOf = (secret) => createHash('sha256').update(secret).digest('hex');
  servers = [];
  #agenda = new Map();
  #secrets = 0;

  constructor(seed, servers) {
    this.random = seededRandom(seed);
    this.think = seededBots(seed);
    for (let place = 0; place < servers; place++) this.boot(place);
  }

  happens(mishap, percent) {
    const happens = this.random.below(10_000) < percent * 100;
    if (happens) this.mishaps[mishap] = (this.mishaps[mishap] ?? 0) + 1;
    return happens;
  }

  wait(milliseconds) {
    const due = this.time + TICK_MS * Math.max(1, Math.ceil(milliseconds / TICK_MS));
    if (!this.#agenda.has(due)) this.#agenda.set(due, deferred());
    return this.#agenda.get(due).promise;
  }

  waitUpTo(milliseconds) {
    return this.wait(this.random.below(milliseconds));
  }

  async runUntil(isDone, longestMs) {
    for (const end = this.time + longestMs; this.time < end && !isDone(); ) {
      await setImmediate();
      this.time += TICK_MS;
      this.#agenda.get(this.time)?.resolve();
      this.#agenda.delete(this.time);
    }
  }

  /** Time in which nothing happens. Whatever fell due in it happens at its end. */
  leap(milliseconds) {
    this.time += TICK_MS * Math.ceil(milliseconds / TICK_MS);
    const agenda = this.#agenda;
    this.#agenda = new Map([...agenda].filter(([due]) => due > this.time));
    for (const [due, { resolve }] of agenda) if (due <= this.time) resolve();
  }

  /** Starts a server that knows nothing but the database. */
  boot(place) {
    const server = { isAlive: true, sockets: new Set() };
    // What a dead server asked for may still be done, but it never hears of it.
    const onDatabase =
      (work) =>
      async (...given) => {
        if (!server.isAlive) return new Promise(() => {});
        await this.waitUpTo(100);
        if (this.happens('failed query', 0.3)) throw new Outage();
        const value = work(...given);
        await this.waitUpTo(100);
        if (this.happens('lost commit', 0.3)) throw new Outage();
        return server.isAlive ? value : new Promise(() => {});
      };
    server.service = new TableService({
      store: {
        append: onDatabase((entry) => this.#append(entry)),
        readFrom: onDatabase((table, sequence) => this.eventsOf(table, sequence)),
        lengthsOf: onDatabase((ids) => new Map(ids.map((id) => [id, this.#logOf(id).length]))),
        dueSince: onDatabase((moment) => this.#dueSince(moment)),
        leftToBots: onDatabase(() => this.#leftToBots()),
      },
      random: this.random,
      think: (_, request) => this.waitUpTo(300).then(() => this.think('random', request)),
      now: () => this.time,
      wait: (milliseconds) => this.wait(milliseconds),
      newSecret: () => `${this.#secrets++}-secret`,
      hashOf: this.hashOf,
      file: onDatabase((_, table, result) => this.#file(table, result)),
      hasRoom: async () => this.hasRoom,
      stillTied: async () => this.isStillTied,
      report: (error) => error instanceof Outage || this.faults.push(error),
    });
    server.onDatabase = onDatabase;
    this.servers[place] = server;
    void this.#keepSweeping(server);
  }

  /** Crashes come in bursts, with calm enough between for a player to be away a minute. */
  async keepCrashing() {
    for (;;) {
      for (let crash = 0; crash < CRASHES_A_BURST; crash++) {
        await this.waitUpTo(20_000);
        this.happens('crash', 100);
        void this.crash(this.random.below(this.servers.length));
      }
      await this.wait(CALM_MS);
    }
  }

  async crash(place) {
    const server = this.servers[place];
    if (!server.isAlive) return;
    server.isAlive = false;
    for (const socket of server.sockets) socket.dismiss(null);
    await this.waitUpTo(5000);
    this.boot(place);
  }

  eventsOf(table, from = 0) {
    return this.#logOf(table)
      .slice(from)
      .map(({ json }) => JSON.parse(json));
  }

  #logOf(table) {
    return this.logs.get(table) ?? [];
  }

  #append({ table, sequence, event, after, dueAt, botsAlone }) {
    const log = this.#logOf(table);
    if (log.length !== sequence || (after && log.at(-1).json !== JSON.stringify(after))) {
      this.happens('lost race', 100);
      return false;
    }
    log.push({ json: JSON.stringify(event), dueSince: botsAlone ? null : dueAt, botsAlone });
    this.logs.set(table, log);
    this.#tellAll((service) => service.tables.wake(table, sequence + 1));
    return true;
  }

  #leftToBots() {
    return [...this.logs].filter(([, log]) => log.at(-1).botsAlone).map(([table]) => table);
  }

  #dueSince(moment) {
    const isOverdue = ([, log]) => (log.at(-1).dueSince ?? Number.POSITIVE_INFINITY) <= moment;
    return [...this.logs].filter(isOverdue).map(([table]) => table);
  }

  #file(table, result) {
    this.filings.set(table, [...(this.filings.get(table) ?? []), result]);
    return 'filed';
  }

  #tellAll(tell) {
    for (const server of this.servers) {
      if (this.happens('lost notice', 5)) continue;
      void this.waitUpTo(300).then(() => server.isAlive && tell(server.service));
    }
  }

  async #keepSweeping(server) {
    while (server.isAlive) {
      const present = server.service.presence.takeNews();
      this.#tellAll((service) => service.presence.hear(present));
      await server.service.tables.sweep().catch((error) => this.expectOutage(error));
      await this.wait(SWEEP_MS);
    }
  }

  expectOutage(error) {
    if (!(error instanceof Outage)) this.faults.push(error);
  }
}

function deferred() {
  const later = {};
  later.promise = new Promise((resolve) => {
    later.resolve = resolve;
  });
  return later;
}
