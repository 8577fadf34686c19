// A table and its rematches, where the same tokens play.
import { TableError } from '../protocol.ts';
import { ownSeat } from './access.ts';
import type { LiveTables } from './live-tables.ts';
import type { ServiceHost, TableOpening, UntimedEvent } from './log.ts';
import { isOver, type OnlineTable } from './online-table.ts';

const ID_LENGTH = 32;

function unlessDeleted(error: unknown): void {
  if (!(error instanceof TableError && error.code === 'no-table')) throw error;
}

/** For a `catch`. Gives null for a table that has been deleted, or is damaged. */
export function unlessLost(error: unknown): null {
  if (!(error instanceof TableError && error.code === 'damaged-table')) unlessDeleted(error);
  return null;
}

async function openingAfter(state: OnlineTable, host: ServiceHost): Promise<TableOpening> {
  const { game, rules, chairs, hostHash, pace } = state;
  const club = state.club && (await host.stillTied(state.club)) ? state.club : null;
  const formerClub = club ? null : (state.club?.name ?? state.formerClub);
  return { game, rules, chairs, pace, lobby: false, hostHash, club, formerClub };
}

/**
 * Its id follows from the table and its people, so that all who ask get the same, even after a
 * crash. If a link is reissued meanwhile, the rematch is opened anew, and the first is a stray.
 */
export async function openRematch(
  tables: LiveTables,
  host: ServiceHost,
  table: string,
  tokenHash: string | null,
): Promise<string> {
  const idAfter = ({ chairs, hostHash }: OnlineTable): string =>
    host.hashOf(JSON.stringify({ rematchOf: table, chairs, hostHash })).slice(0, ID_LENGTH);
  for (;;) {
    const state = await tables.stateOf(table);
    ownSeat(state, tokenHash);
    if (state.rematch) return state.rematch;
    if (!isOver(state)) throw new TableError('conflict', 'The match is not over');

    const id = idAfter(state);
    await tables.open(id, { ...(await openingAfter(state, host)), rematchOf: table });
    await tables.use(table, (live) =>
      live.command((latest) =>
        !latest.rematch && idAfter(latest) === id ? { type: 'rematch', table: id } : null,
      ),
    );
  }
}

/** True of a table that was opened as a rematch, but that its players have not been sent to. */
export async function isStray(
  tables: LiveTables,
  id: string,
  { rematchOf }: OnlineTable,
): Promise<boolean> {
  const earlier = rematchOf && (await tables.stateOf(rematchOf).catch(unlessLost));
  return earlier ? earlier.rematch !== id : false;
}

/**
 * Makes a change of people at a table and at all its rematches. The latest goes first, so that
 * one who no longer hosts there changes nothing.
 */
export async function changeThroughRematches(
  tables: LiveTables,
  firstId: string,
  propose: (state: OnlineTable, first: OnlineTable) => UntimedEvent | null,
): Promise<void> {
  let first: OnlineTable | undefined;
  async function changeFrom(id: string, changedRematch: string | null): Promise<void> {
    let rematch = changedRematch;
    await tables.use(id, (live) =>
      live.command((state) => {
        if (id === firstId) first = state;
        rematch = state.rematch;
        // Also for a table whose turn has not come, so that a stranger is refused at once.
        const event = propose(state, first ?? state);
        return rematch === changedRematch ? event : null;
      }),
    );
    if (rematch === null || rematch === changedRematch) return;
    await changeFrom(rematch, null).catch(unlessDeleted);
    await changeFrom(id, rematch);
  }
  await changeFrom(firstId, null);
}
