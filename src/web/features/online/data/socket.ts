import ReconnectingSocket from 'partysocket/ws';
import { BEAT_MS, type Hello, type SocketMessage } from '../../../../online/protocol.ts';

const SILENCE_MS = 2.5 * BEAT_MS;

export interface SocketListener {
  /** Gives the message that a new socket begins with. */
  opened(): Hello;
  heard(message: SocketMessage): void;
  lost(): void;
}

/** Keeps a socket to the table open, until the function that is returned is called. */
export function keepSocket(id: string, listener: SocketListener): () => void {
  const origin = location.origin.replace(/^http/, 'ws');
  const socket = new ReconnectingSocket(
    `${origin}/api/tables/${encodeURIComponent(id)}/socket`,
    [],
    {
      // By chance, so that a restarted server is not met by all at once.
      minReconnectionDelay: 500 + Math.random() * 1000,
      maxReconnectionDelay: 5000,
      connectionTimeout: 10_000,
    },
  );
  let silence: number | undefined;

  function expectBeat(): void {
    clearTimeout(silence);
    silence = window.setTimeout(() => socket.reconnect(), SILENCE_MS);
  }

  socket.onopen = () => {
    socket.send(JSON.stringify(listener.opened()));
    expectBeat();
  };
  socket.onmessage = ({ data }) => {
    expectBeat();
    listener.heard(JSON.parse(data));
  };
  socket.onclose = () => {
    clearTimeout(silence);
    listener.lost();
  };
  return () => {
    clearTimeout(silence);
    socket.onclose = null;
    socket.close();
  };
}
