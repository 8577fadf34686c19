import type { FastifyReply } from 'fastify';

/** Once, when the reply has gone or its connection is lost. */
export function whenClosed(reply: FastifyReply, tidy: () => void): void {
  // A reply that waits behind another on its connection is never closed if that is lost.
  const { socket } = reply.request.raw;
  function once(): void {
    reply.raw.off('close', once);
    socket.off('close', once);
    tidy();
  }
  if (reply.raw.destroyed || socket.destroyed) tidy();
  else for (const each of [reply.raw, socket]) each.once('close', once);
}
