// How finished matches come into the history, and leave it.

import { useCallback, useEffect, useState } from 'react';
import type { KeptMatch } from '../../../history/kept.ts';
import type { Listing } from '../../../history/service.ts';
import { askHistory, askSolo } from '../../platform/services.ts';
import { useCrash } from '../../ui/problems.tsx';
import { fetchRecords, fetchTable, type TableFailure } from '../online/data/api.ts';
import { forgetTable, knownTable, knownTables } from '../online/data/known-tables.ts';

export type TableProblem =
  'no-match' | 'still-playing' | 'unanswered' | 'no-table' | 'damaged-table';

const LASTING = ['no-table', 'damaged-table'] as const;

function problemOf(failure: TableFailure): TableProblem {
  return LASTING.find((problem) => problem === failure) ?? 'unanswered';
}

/** Asks as a spectator, since a token would take the seat back from a bot that stands in. */
export async function fetchTableMatch(id: string): Promise<KeptMatch | TableProblem> {
  const { name, seat: knownSeat } = knownTable(id) ?? {};
  if (!name) return 'no-match';
  const table = await fetchTable(id, null);
  if (!table.ok) return problemOf(table.failure);
  const { game, rules, seats, snapshot, phase } = table.value;
  const seat = knownSeat ?? seats.findIndex((each) => each.name === name && each.bot === null);
  if (seat < 0) return 'no-match';
  if (phase !== 'over' || !snapshot) return 'still-playing';
  const reply = await fetchRecords(id);
  if (!reply.ok) return problemOf(reply.failure);
  const { records, endedAt, stoodIn = [] } = reply.value;
  if (endedAt === undefined) return 'still-playing';
  return {
    ...{ id, seat, records, playedAt: endedAt, finished: true, assisted: false },
    terms: { game, rules, players: snapshot.players, online: true },
    stoodIn: stoodIn.filter((decision) => decision.seat === seat),
  };
}

/** One that cannot be had now is tried again the next time, and must not hold up the others. */
async function gather(
  ids: readonly string[],
  fetchMatch: (id: string) => Promise<KeptMatch | TableProblem | null>,
): Promise<void> {
  for (const id of await askHistory((history) => history.lacking(ids))) {
    const match = await fetchMatch(id).catch(() => null);
    if (!match || typeof match === 'string') continue;
    await askHistory((history) => history.keep(match)).catch(() => {});
  }
}

/** Keeps the table's match, if it is over and this browser had a seat. */
export function gatherTable(id: string): Promise<void> {
  return gather([id], fetchTableMatch);
}

async function gatherTables(): Promise<void> {
  await Promise.all(knownTables.get().map(({ id }) => gatherTable(id)));
}

async function gatherSolo(): Promise<void> {
  const ids = await askSolo((solo) => solo.finishedIds()).catch(() => []);
  await gather(ids, (id) => askSolo((solo) => solo.played(id)));
}

/** Also from where it was played, or it would be gathered again. False if it is still there. */
export async function deleteMatch(id: string): Promise<boolean> {
  if (!(await askHistory((history) => history.remove(id)))) return false;
  if (knownTable(id)) forgetTable(id);
  const finished = await askSolo((solo) => solo.finishedIds());
  if (finished.includes(id)) await askSolo((solo) => solo.remove(id));
  return true;
}

/** The history, null while it is fetched, and a way to read it anew. */
export function useHistory(): [Listing | null, () => Promise<void>] {
  const crash = useCrash();
  const [listing, setListing] = useState<Listing | null>(null);
  const refresh = useCallback(
    () => askHistory((history) => history.list()).then(setListing, crash),
    [crash],
  );
  useEffect(() => {
    // The server may be slow or out of reach, so the page does not wait for it.
    gatherSolo().then(refresh).then(gatherTables).then(refresh).catch(crash);
  }, [refresh, crash]);
  return [listing, refresh];
}
