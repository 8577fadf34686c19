import { NO_PROGRESS } from '../subscription.ts';

const PAGE = 20;

const keyOf = ({ table, tokenHash, endpoint }) => `${table} ${tokenHash} ${endpoint}`;

/** A `SubscriptionStore` whose calls are done at once. `lengthOf` gives a table's log's length. */
export function memoryStore(lengthOf, rows = new Map()) {
  const shown = ({ seenEvents: _, dueAt: __, ...subscription }) => subscription;
  return {
    put({ table, tokenHash, endpoint }, device) {
      const id = { table, tokenHash, endpoint };
      const fresh = { ...id, progress: NO_PROGRESS, seenEvents: 0, dueAt: null };
      rows.set(keyOf(id), { ...(rows.get(keyOf(id)) ?? fresh), device });
    },
    ofToken: (hash) => [...rows.values()].filter(({ tokenHash }) => tokenHash === hash).map(shown),
    due(now, after) {
      const isDue = ({ table, seenEvents, dueAt }) =>
        !lengthOf(table) || lengthOf(table) !== seenEvents || (dueAt !== null && dueAt <= now);
      const keys = [...rows.keys()].filter((key) => !after || key > keyOf(after)).sort();
      const due = keys.map((key) => rows.get(key)).filter(isDue);
      return due.slice(0, PAGE).map(shown);
    },
    advance(id, from, to) {
      const row = rows.get(keyOf(id));
      if (JSON.stringify(row?.progress) !== JSON.stringify(from)) return false;
      rows.set(keyOf(id), { ...row, ...to });
      return true;
    },
    move(id, table) {
      const [row, there] = [rows.get(keyOf(id)), keyOf({ ...id, table })];
      rows.delete(keyOf(id));
      if (row && !rows.has(there)) rows.set(there, { ...row, table, seenEvents: 0 });
    },
    remove: (id) => void rows.delete(keyOf(id)),
  };
}
