// The names at a table, and those of its club.
import type { Member } from '../../../../club/members.ts';
import type { TableView } from '../../../../online/protocol.ts';
import { callServer, type Reply } from '../../../platform/request.ts';
import type { KnownClub } from '../../club/data/known-clubs.ts';
import type { SeenTable } from './hosting.ts';

const TIMEOUT_MS = 8000;

export function namesAt({ seats }: TableView): string[] {
  return seats.flatMap(({ name }) => name ?? []);
}

export interface ClubNames {
  /** At hand at once. */
  readonly regulars: readonly string[];
  /** All the members, the regulars first. */
  fetchMembers(): Promise<Reply<readonly Member[], string>>;
}

function membersNamed(names: readonly string[]): Member[] {
  return names.map((name, id) => ({ id, name, former: [] }));
}

export function namesInClub({ players, members }: KnownClub): ClubNames {
  const value = members ?? membersNamed(players);
  return { regulars: players, fetchMembers: async () => ({ ok: true, value }) };
}

export function clubNamesAt({ known, view }: SeenTable): ClubNames | null {
  if (!view.club) return null;
  const path = `/tables/${encodeURIComponent(known.id)}/names`;
  return {
    regulars: view.club.names,
    async fetchMembers() {
      const call = { token: null, timeoutMs: TIMEOUT_MS };
      const reply = await callServer<{ names: string[] }, string>(path, call);
      return reply.ok ? { ok: true, value: membersNamed(reply.value.names) } : reply;
    },
  };
}
