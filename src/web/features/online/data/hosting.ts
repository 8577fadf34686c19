// Who hosts a table, and what the host does.
import type { TableCommands, TableView } from '../../../../online/protocol.ts';
import { randomId } from '../../../platform/request.ts';
import { command, fetchTable, type ServerReply } from './api.ts';
import { amendTable, type KnownTable, knownTable } from './known-tables.ts';

export interface SeenTable {
  readonly known: KnownTable;
  readonly view: TableView;
}

/** The host's own token counts only while the server knows of no seat that hosts. */
function hostingToken({ known, view }: SeenTable): string | null {
  if (view.host === null) return known.hostToken ?? null;
  return view.host === view.seat ? (known.token ?? null) : null;
}

export function isHost(table: SeenTable): boolean {
  return hostingToken(table) !== null;
}

function dropIfRefused(id: string, token: string | null, reply: ServerReply<unknown>): void {
  const isRefused = !reply.ok && reply.failure === 'wrong-token';
  if (isRefused && knownTable(id)?.hostToken === token) amendTable(id, { hostToken: null });
}

/** A host's token has no seat, so this read takes none back from a bot. */
export async function checkHostToken(id: string, hostToken: string): Promise<void> {
  dropIfRefused(id, hostToken, await fetchTable(id, hostToken));
}

export async function asHost<Name extends keyof TableCommands>(
  table: SeenTable,
  name: Name,
  body: TableCommands[Name][0],
): Promise<ServerReply<TableCommands[Name][1]>> {
  const token = hostingToken(table);
  const reply = await command(table.known.id, name, token, body);
  dropIfRefused(table.known.id, token, reply);
  return reply;
}

/** Resolves to the seat's new token. */
export async function reissueSeat(table: SeenTable, name: string): Promise<ServerReply<string>> {
  const { id } = table.known;
  const reissuing = knownTable(id)?.reissuing;
  const token = reissuing?.name === name ? reissuing.token : randomId();
  amendTable(id, { reissuing: { name, token } });
  const reply = await asHost(table, 'reissue', { name, token });
  if (!reply.ok) return reply;
  amendTable(id, { reissuing: null });
  return { ok: true, value: token };
}

/** For a host who has lost their own seat. */
export async function reclaimSeat(table: SeenTable, name: string): Promise<ServerReply<unknown>> {
  const reply = await reissueSeat(table, name);
  if (!reply.ok) return reply;
  amendTable(table.known.id, { token: reply.value });
  // So that the others see who hosts. Should it fail, the host's own token still works.
  await asHost(table, 'host', { name });
  return reply;
}
