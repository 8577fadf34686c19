// Four players at one table of Hjerterfri, through real sockets, from one address on loopback.
import { EventEmitter, once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import WebSocket from 'ws';

/** @typedef {import('../src/table/snapshot.ts').Snapshot} Snapshot */
/** @typedef {{ id: string, token: string, decision: number }} Reply */

const SEATS = [0, 1, 2, 3];
const LOST_AFTER_MS = 30_000;

export class LoadTable {
  /** The latest decision of each seat that the server has acknowledged. */
  acknowledged = SEATS.map(() => -1);
  /** @type {string[]} */
  #tokens = [];
  /** @type {(Snapshot | null)[]} */
  #snapshots = SEATS.map(() => null);
  /** @type {WebSocket[]} */
  #sockets = [];
  #pushes = new EventEmitter();
  #path = '';
  #address;
  #agent;

  /** @param {number} number gives the table an address of its own, as each family has */
  constructor(number) {
    this.#address = `127.1.${Math.floor(number / 250)}.${1 + (number % 250)}`;
    this.#agent = new Agent({ keepAlive: true, localAddress: this.#address });
  }

  /** @param {string} url @returns {Promise<void>} */
  async open(url) {
    const terms = { game: 'hearts', rules: { target: 1000 } };
    this.#path = `api/tables/${(await this.#call(`${url}api/tables`, '', terms)).id}`;
    for (const seat of SEATS) {
      const { token } = await this.#call(`${url}${this.#path}/seats`, '', { name: `P${seat}` });
      this.#tokens.push(token);
      const socket = new WebSocket(`${url}${this.#path}/socket`, { localAddress: this.#address });
      socket.on('open', () => socket.send(JSON.stringify({ token })));
      socket.on('error', () => {});
      socket.on('message', (text) => {
        this.#snapshots[seat] = JSON.parse(String(text)).table?.snapshot ?? this.#snapshots[seat];
        this.#pushes.emit('push');
      });
      this.#sockets.push(socket);
    }
  }

  /**
   * Makes the next move, and gives the time at which the last of the seats had seen it.
   * @param {string} url
   * @returns {Promise<number>}
   */
  async move(url) {
    await this.#until(() => this.#mover() !== undefined);
    const { view, turn, decision, sequence } = /** @type {Snapshot} */ (this.#mover());
    const legal = turn?.legal ?? [];
    const choice = turn?.ask === 'play' ? { card: legal[0] } : { cards: legal.slice(0, 3) };
    const body = { id: crypto.randomUUID(), decision, ...choice };
    const token = this.#tokens[view.seat] ?? '';
    const hasSeen = () => this.#snapshots.every((each) => each && each.sequence > sequence);
    const [seenAt] = await Promise.all([
      this.#until(hasSeen).then(() => performance.now()),
      this.#call(`${url}${this.#path}/actions`, token, body),
    ]);
    this.acknowledged[view.seat] = decision;
    return seenAt;
  }

  /** @param {string} url @returns {Promise<number>} the acknowledged moves that the server lacks */
  async countLost(url) {
    let lost = 0;
    for (const [seat, token] of this.#tokens.entries()) {
      const { decision } = await this.#call(`${url}${this.#path}`, token);
      lost += Math.max(0, (this.acknowledged[seat] ?? 0) + 1 - decision);
    }
    return lost;
  }

  close() {
    for (const socket of this.#sockets) socket.terminate();
    this.#agent.destroy();
  }

  /** @returns {Snapshot | undefined} of a seat that is to act, once all seats agree */
  #mover() {
    const agree = this.#snapshots.every((each) => each?.sequence === this.#snapshots[0]?.sequence);
    return (agree && this.#snapshots.find((each) => each?.turn)) || undefined;
  }

  /** @param {() => boolean} holds @returns {Promise<void>} */
  async #until(holds) {
    if (holds()) return;
    const late = setTimeout(() => this.#pushes.emit('error', new Error('No push')), LOST_AFTER_MS);
    while (!holds()) await once(this.#pushes, 'push');
    clearTimeout(late);
  }

  /** @param {string} url @param {string} token @param {object} [body] @returns {Promise<Reply>} */
  async #call(url, token, body) {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const asking = request(url, { method: body ? 'POST' : 'GET', headers, agent: this.#agent });
    const [response] = await once(asking.end(body && JSON.stringify(body)), 'response');
    const reply = /** @type {Reply} */ (await json(response));
    if (response.statusCode !== 200) throw new Error(JSON.stringify(reply));
    return reply;
  }
}
