import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';
import { firstChoice } from '../../table/testing/tables.ts';
import { call } from './client.ts';

export const NAMES = ['Anna', 'Bo', 'Carl', 'Dorte'];
const SHORT = { hearts: { target: 1 }, sproyte: { rounds: 1 } };

/** A socket that keeps all that it is sent. */
export function watching(url, id, token = null, options = {}) {
  const socket = new WebSocket(new URL(`/api/tables/${id}/socket`, url), options);
  const watcher = { socket, messages: [], view: null, until };
  watcher.closed = new Promise((resolve) => socket.on('close', resolve));
  socket.on('error', (error) => {
    watcher.error = error;
  });
  socket.on('open', () => socket.send(JSON.stringify({ token })));
  socket.on('message', (text) => {
    watcher.messages.push(JSON.parse(text));
    watcher.view = watcher.messages.at(-1).table ?? watcher.view;
  });

  async function until(holds = () => true) {
    while (!(watcher.view && holds(watcher.view))) {
      const heard = await Promise.race([once(socket, 'message'), watcher.closed.then(() => null)]);
      if (!heard) throw new Error(`It closed after ${JSON.stringify(watcher.messages.at(-1))}`);
    }
    return watcher.view;
  }
  return watcher;
}

/** A table as the holders of its tokens use it, on the server at `url`. */
export function tableAt(url, { id, hostToken, tokens = [] }) {
  const ask = (path, key, body) => call(url, `/api/tables/${id}${path}`, { key, body });
  const read = async (seat) => (await ask('', tokens[seat])).reply;

  async function sit(name) {
    const { reply } = await ask('/seats', undefined, { name });
    tokens[reply.seat] = reply.token;
    return reply;
  }

  /** The seat's first legal move, or null if it is not to act. */
  async function moveOf(seat) {
    const { request, decision } = await read(seat);
    return request && { id: randomUUID(), decision, ...firstChoice(request) };
  }

  const act = (seat, move) => ask('/actions', tokens[seat], move);

  /** Each person who is to act does so once. */
  async function playRound() {
    for (const seat of tokens.keys()) {
      const move = tokens[seat] && (await moveOf(seat));
      if (move) await act(seat, move);
    }
  }

  async function playToEnd() {
    while (!(await read()).over) await playRound();
    return read();
  }

  return {
    ...{ id, hostToken, tokens, ask, read, sit, moveOf, act, playRound, playToEnd },
    asHost: (path, body) => ask(path, hostToken, body),
    watch: (seat) => watching(url, id, tokens[seat]),
  };
}

/** The first `people` of `NAMES` sit down, by default in every seat that is for a person. */
export async function newTable(url, { game = 'hearts', people, key, ...rest } = {}) {
  const body = { game, rules: SHORT[game], ...rest };
  const table = tableAt(url, (await call(url, '/api/tables', { key, body })).reply);
  const free = (await table.read()).seats.filter(({ bot }) => !bot).length;
  for (const name of NAMES.slice(0, people ?? free)) await table.sit(name);
  return table;
}
