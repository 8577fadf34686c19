// A player on a bad network, with the app's own `Guest`.
import { pick } from '../../../cards/random.ts';
import { firstChoice } from '../../../table/testing/tables.ts';
import { Guest } from '../../guest.ts';
import { BEAT_MS, TableError } from '../../protocol.ts';

const PATIENCE_MS = 2000;
const TUNNEL_MS = 240_000;

/** One request to any server. It may be lost, late or doubled, and so may its reply. */
function request(world, work) {
  async function deliver(reply) {
    await world.waitUpTo(world.happens('late request', 2) ? 20_000 : 200);
    const server = pick(world.servers, world.random);
    if (!server.isAlive || world.happens('lost request', 3)) return;
    try {
      const value = await work(server.service);
      if (!world.happens('lost reply', 3)) reply({ value });
    } catch (error) {
      if (error instanceof TableError) reply({ code: error.code });
      else world.expectOutage(error);
    }
  }
  return new Promise((reply) => {
    void deliver(reply);
    if (world.happens('doubled request', 3)) void deliver(reply);
    void world.wait(PATIENCE_MS).then(() => reply(null));
  });
}

export async function insist(world, work) {
  for (;;) {
    const reply = await request(world, work);
    if (reply) return reply;
  }
}

export class Phone {
  /** The moves that a server said were stored, whether or not the phone heard it. */
  acknowledged = new Map();
  refusals = new Map();
  #world;
  #caller;
  #socket = null;
  #ids = 0;

  constructor(world, caller) {
    this.#world = world;
    this.#caller = caller;
    this.guest = new Guest({
      send: (move) => this.#send(move),
      wait: (milliseconds) => world.wait(milliseconds),
      newId: () => `move ${this.#ids++}`,
      show: (view, rewound) => this.#see(view, rewound),
    });
    void this.#connect(0);
  }

  async #send(move) {
    const reply = await request(this.#world, async (service) => {
      await service.move(this.#caller, move);
      this.acknowledged.set(move.id, move);
    });
    if (reply?.code) this.refusals.set(move.id, reply.code);
    return reply ? (reply.code ?? 'stored') : 'unanswered';
  }

  async #see({ snapshot, seats, seat }, rewound) {
    const world = this.#world;
    if (rewound) world.faults.push(new Error('A phone was shown an event that was then lost'));
    if (seat === null || !snapshot) return;
    const away = seats.findIndex(({ presence, standIn }) => presence === 'away' && !standIn);
    if (away >= 0) void insist(world, (service) => service.standIn(this.#caller, away));
    if (!snapshot.turn) return;
    await world.waitUpTo(500);
    const tap = () => this.guest.act(snapshot.decision, firstChoice(snapshot.turn));
    void tap();
    if (world.happens('double tap', 5)) void tap();
  }

  async #connect(afterMs) {
    const world = this.#world;
    await world.wait(afterMs + world.random.below(1000));
    const server = pick(world.servers, world.random);
    let watch = null;
    const hangUp = (pauseMs) => {
      if (this.#socket !== socket) return;
      this.#socket = null;
      server.sockets.delete(socket);
      watch?.end();
      void this.#connect(pauseMs);
    };
    const deliver = async (view) => {
      await world.waitUpTo(300);
      if (this.#socket === socket) this.guest.receive(view);
    };
    const socket = {
      dismiss: () => hangUp(0),
      show(view) {
        // A socket that loses a message is broken, and loses all after it too.
        if (world.happens('broken socket', 1)) return hangUp(0);
        if (world.happens('tunnel', 0.05)) return hangUp(TUNNEL_MS);
        void deliver(view);
        if (world.happens('doubled view', 2)) void deliver(view);
      },
    };
    this.#socket = socket;
    this.guest.connected();
    if (!server.isAlive) return hangUp(0);
    server.sockets.add(socket);
    try {
      watch = await server.service.watch(this.#caller, socket);
    } catch (error) {
      world.expectOutage(error);
      return hangUp(0);
    }
    while (this.#socket === socket) {
      watch.heard();
      await world.wait(BEAT_MS);
    }
    watch.end();
  }
}
