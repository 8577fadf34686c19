// The names at a table, and those of its club.
import { type Member, memberNamed } from '../../../../club/members.ts';
import type { NamesReply, TableView } from '../../../../online/protocol.ts';
import { callServer, type Reply } from '../../../platform/request.ts';
import type { KnownClub } from '../../club/data/known-clubs.ts';
import type { SeenTable } from './hosting.ts';

const TIMEOUT_MS = 8000;

export function namesAt({ seats }: TableView): string[] {
  return seats.flatMap(({ name }) => name ?? []);
}

/** One who was renamed after sitting down has the old name at the table. */
export interface OfferedMember extends Member {
  readonly seatedAs?: string;
}

export interface ClubNames {
  /** At hand at once. */
  readonly regulars: readonly string[];
  /** All the members, the regulars first. */
  fetchMembers(): Promise<Reply<readonly OfferedMember[], string>>;
}

function membersNamed(
  names: readonly string[],
  renamed: NamesReply['renamed'] = [],
): OfferedMember[] {
  return names.map((name, id) => ({ id, name, former: [], ...memberNamed(renamed, name) }));
}

export function fetchNames(table: string): Promise<Reply<NamesReply, string>> {
  const path = `/tables/${encodeURIComponent(table)}/names`;
  return callServer(path, { token: null, timeoutMs: TIMEOUT_MS });
}

export function namesInClub({ players, members }: KnownClub): ClubNames {
  const value = members ?? membersNamed(players);
  return { regulars: players, fetchMembers: async () => ({ ok: true, value }) };
}

export function clubNamesAt({ known, view }: SeenTable): ClubNames | null {
  if (!view.club) return null;
  return {
    regulars: view.club.names,
    async fetchMembers() {
      const reply = await fetchNames(known.id);
      if (!reply.ok) return reply;
      return { ok: true, value: membersNamed(reply.value.names, reply.value.renamed) };
    },
  };
}
