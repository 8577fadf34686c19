import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

export function won(date, ...winners) {
  return { date, game: 'hearts', winners };
}

export function manyResults(count, note = undefined) {
  return Array.from({ length: count }, (_, index) => ({
    ...won(`${1900 + (index % 120)}-01-01`, `Player ${index % 7}`),
    note,
  }));
}

/** `fetch` would cost more than the server's answer does. */
export async function call(url, path, { key, body } = {}) {
  const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
  const sent = request(new URL(path, url), {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
  });
  const response = await new Promise((resolve, reject) => {
    sent.on('response', resolve).on('error', reject);
    sent.end(isRaw ? body : JSON.stringify(body));
  });
  const reply = await json(response);
  const { statusCode: status, headers } = response;
  return { status, headers, reply, outcome: reply.error ? `${status} ${reply.error.code}` : 'ok' };
}

/** A club as its editor uses it. */
export function clubAt(url, links) {
  const ask = (path, body) =>
    call(url, `/api/clubs/${links.id}${path}`, { key: links.editKey, body });
  const send = (command) => ask('/changes', { id: randomUUID(), ...command });
  const read = async () => (await ask('')).reply;

  /** Sends a command that must succeed, and gives its receipt. */
  async function change(command) {
    const { reply } = await send(command);
    if (reply.error) throw new Error(`${reply.error.code}: ${reply.error.message}`);
    return reply;
  }

  return {
    links,
    ask,
    send,
    read,
    change,
    add: (result) => change({ type: 'add', result }),
    import: (results, aliases) => change({ type: 'import', results, aliases }),
    rename: (from, to, merge = false) => change({ type: 'rename-player', from, to, merge }),
    undo: (number) => change({ type: 'undo', change: number }),
    history: async (query = '') => (await ask(`/changes${query}`)).reply,
    winners: async () => (await read()).entries.map(({ result }) => result.winners.join('&')),
  };
}

export async function newClub(url, name = 'Klubben') {
  return clubAt(url, (await call(url, '/api/clubs', { body: { name } })).reply);
}
