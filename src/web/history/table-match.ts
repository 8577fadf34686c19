import { type Failure, fetchRecords, fetchTable } from '../online/api.ts';
import { knownTable } from '../online/known-tables.ts';
import type { KeptMatch } from './kept.ts';

export type TableProblem =
  'no-match' | 'still-playing' | 'unanswered' | 'no-table' | 'damaged-table';

function problemOf(failure: Failure): TableProblem {
  return failure === 'no-table' || failure === 'damaged-table' ? failure : 'unanswered';
}

/** Asks as a spectator, since a token would take the seat back from a bot that stands in. */
export async function fetchTableMatch(id: string): Promise<KeptMatch | TableProblem> {
  const name = knownTable(id)?.name;
  if (!name) return 'no-match';
  const table = await fetchTable(id, null);
  if (!table.ok) return problemOf(table.failure);
  const { game, rules, seats, snapshot, phase } = table.value;
  const seat = seats.findIndex((sitter) => sitter.name === name && sitter.bot === null);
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
