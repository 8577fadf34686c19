// What a table counts for in the storage that an address may add.
import { listOptions } from '../../engine/options.ts';
import { GAMES } from '../../games/list.ts';
import type { NewTable } from '../../online/protocol.ts';
import type { TableService } from '../../online/service/table-service.ts';
import { STORED_BYTES } from '../common/limits.ts';
import type { StorageRoom } from '../storage/room.ts';

/** A whole match is counted when it is agreed on, so that its moves are never refused. */
export function bytesOfMatch({ game, rules }: Pick<NewTable, 'game' | 'rules'>): number {
  const { options, shortMatch = {} } = GAMES[game];
  const lengths = listOptions<object>(options).flatMap(([name, option]) =>
    name in shortMatch ? Number(Reflect.get(rules, name)) / Number(option.default) : [],
  );
  return STORED_BYTES.match * Math.max(1, ...lengths);
}

interface Asked {
  readonly name: string;
  readonly table: string;
  readonly address: string;
}

export async function chargeFor<Value>(
  { tables }: TableService,
  room: StorageRoom,
  { name, table, address }: Asked,
  carryOut: () => Promise<Value>,
): Promise<Value> {
  const before = await tables.use(table, ({ state }) => state);
  const opensRematch = name === 'rematch' && before.rematch === null;
  if (opensRematch) await room.assertRoom(address);
  const refusal = room.refusalOfMore(address, 'small');
  if (refusal) throw refusal;

  const value = await carryOut();
  const after = await tables.use(table, ({ state }) => state);
  const paid = opensRematch ? 0 : bytesOfMatch(before);
  const added = Math.max(0, bytesOfMatch(after) - paid);
  // A match that is made longer counts as small, since that allowance is the one that was asked.
  room.charge(address, opensRematch ? 'large' : 'small', STORED_BYTES.tableEvent + added);
  return value;
}
