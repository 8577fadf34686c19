import '../../../platform/testing/window.ts';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BEAT_MS } from '../../../../online/protocol.ts';
import { Connection } from './connection.ts';

const TABLE = { type: 'table', table: { sequence: 5, snapshot: { decision: 0 } } };
let sockets = [];
let seen = {};
let connection = null;

/** It never closes by itself, like one whose network has gone. */
class FakeSocket extends EventTarget {
  readyState = 1;

  constructor() {
    super();
    sockets.push(this);
  }

  send(text) {
    this.hello = JSON.parse(text);
  }

  close() {
    this.readyState = 2;
  }

  tell(message) {
    this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  }
}

async function answerNewSocket() {
  await vi.advanceTimersByTimeAsync(1);
  const socket = sockets.at(-1);
  socket.dispatchEvent(new Event('open'));
  socket.tell(TABLE);
  return socket;
}

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal('window', Object.assign(new EventTarget(), { setTimeout }));
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal('location', { origin: 'http://localhost' });
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', async () => ({ ok: true, status: 200, json: async () => ({}) }));
  sockets = [];
  seen = {};
  connection = new Connection('table', 'token', {
    show() {},
    link: (link) => Object.assign(seen, { link }),
    sent: (sent) => Object.assign(seen, { sent }),
  });
  await answerNewSocket();
});

afterEach(() => {
  connection.end();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('keeps a socket that beats, and replaces one that has fallen silent', async () => {
  for (let beat = 0; beat < 5; beat++) {
    await vi.advanceTimersByTimeAsync(BEAT_MS);
    sockets[0].tell({ type: 'beat' });
  }
  expect([seen.link, sockets.length]).toEqual(['live', 1]);
  await vi.advanceTimersByTimeAsync(3 * BEAT_MS);
  expect([seen.link, sockets.length]).toEqual(['lost', 2]);
  await answerNewSocket();
  expect(seen.link).toBe('live');
  connection.end();
  await vi.advanceTimersByTimeAsync(10 * BEAT_MS);
  expect(sockets).toHaveLength(2);
});

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

it('tells the server when the page goes out of sight, and when the person is back', async () => {
  expect(sockets[0].hello).toEqual({ token: 'token', hidden: false, again: false });
  setHidden(true);
  expect((await answerNewSocket()).hello).toEqual({ token: 'token', hidden: true, again: true });
  setHidden(false);
  // A phone that wakes finds its network a moment later.
  window.dispatchEvent(new Event('online'));
  expect((await answerNewSocket()).hello).toEqual({ token: 'token', hidden: false, again: false });
});

it.each([
  ['the network changes', () => window.dispatchEvent(new Event('online'))],
  ['the socket falls silent', () => vi.advanceTimersByTimeAsync(3 * BEAT_MS)],
  [
    'the server has been busy',
    () => {
      sockets[0].tell({ type: 'refused', code: 'too-many-requests' });
      return vi.advanceTimersByTimeAsync(BEAT_MS + 1);
    },
  ],
  [
    'it gets through long after the person came',
    () => {
      connection.reconnect();
      vi.setSystemTime(Date.now() + 60_000);
    },
  ],
])('leaves the seat to a bot when %s', async (_, happen) => {
  await happen();
  const socket = await answerNewSocket();
  expect(socket).not.toBe(sockets[0]);
  expect(socket.hello).toEqual({ token: 'token', hidden: false, again: true });
});

it('frees the hand when a new socket shows that a stored move is gone', async () => {
  await connection.act(0, { card: '2C' });
  sockets[0].tell(TABLE);
  expect(seen.sent).toMatchObject({ decision: 0 });
  connection.reconnect();
  await answerNewSocket();
  expect(seen.sent).toBeNull();
});

it('calls a table damaged for as long as the server does, and goes on once it is mended', async () => {
  sockets[0].tell({ type: 'refused', code: 'damaged-table' });
  expect(seen.link).toBe('damaged');
  await vi.advanceTimersByTimeAsync(BEAT_MS + 1);
  expect([seen.link, sockets.length]).toEqual(['damaged', 2]);
  await answerNewSocket();
  expect(seen.link).toBe('live');
});
