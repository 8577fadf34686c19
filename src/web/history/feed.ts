// How finished matches come into the history, and leave it.
import { forgetTable, knownTable, knownTables } from '../online/known-tables.ts';
import { askSolo } from '../solo/client.ts';
import { askHistory } from './client.ts';
import type { KeptMatch } from './kept.ts';
import { fetchTableMatch, type TableProblem } from './table-match.ts';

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

export async function gatherTables(): Promise<void> {
  await Promise.all(knownTables.get().map(({ id }) => gatherTable(id)));
}

export async function gatherSolo(): Promise<void> {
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
