// Seats and clubs belong to a server, which may since have got a new address.

import { hasServer } from '../../../platform/addresses.ts';
import type { Reply } from '../../../platform/request.ts';

/** The address of the server behind this app, or null where it is plain files. */
export function ownServer(): string | null {
  return hasServer() ? location.origin : null;
}

/** Where a file comes from, for the length of one load. */
export class Source {
  readonly isThisServer: boolean;
  /** True once the server has failed to answer. */
  isSilent = false;

  constructor(server: string | null) {
    this.isThisServer = server !== null && server === ownServer();
  }

  /**
   * Asks this server, and tells which of the `expected` failures it gave. Null if it gave no such
   * answer, and from then on, so that a long list is not waited for one by one.
   */
  async ask<Code extends string>(
    request: () => Promise<Reply<unknown, string>>,
    expected: readonly Code[],
  ): Promise<'ok' | Code | null> {
    if (this.isSilent) return null;
    const reply = await request();
    const answer = reply.ok ? 'ok' : expected.find((code) => code === reply.failure);
    this.isSilent = answer === undefined;
    return answer ?? null;
  }
}
