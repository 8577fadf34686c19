import { localDay } from '../../club/day.ts';
import { changeLedger } from '../../club/ledger/change.ts';
import { changeIn } from '../../club/ledger/commands.ts';
import { LedgerDraft } from '../../club/ledger/draft.ts';
import type { LedgerSource } from '../../club/ledger/ledger.ts';
import { historyPage } from '../../club/ledger/view.ts';
import type { Command, Receipt } from '../../club/protocol.ts';
import { parseChange, parseResult } from '../http/body.ts';
import type { ServerJob } from '../work/job.ts';
import { type Amended, amendLedger, type Planned } from './amending.ts';
import { type Access, findAsEditor } from './clubs.ts';
import { SqlLedger } from './sql-ledger.ts';
import { readSettled } from './staging.ts';

/** A request that has been carried out before gets its first receipt again. */
export async function planOnce(
  stored: LedgerSource,
  request: string,
  command: Command,
): Promise<Planned<Receipt>> {
  const now = new Date();
  const draft = new LedgerDraft(stored, now.toISOString());
  const value = await changeLedger(draft, request, command, localDay(now));
  return { value, additions: draft.additions() };
}

interface AskedChange {
  readonly access: Access;
  readonly body: Uint8Array;
  readonly mayGrow: boolean;
}

export const CHANGE: ServerJob<AskedChange, Amended<Receipt>> = {
  name: 'change a club',
  async run(database, { access, body, mayGrow }) {
    const { id, command } = changeIn(parseChange(body), parseResult);
    return amendLedger(
      database,
      (db) => findAsEditor(db, access),
      (stored) => planOnce(stored, id, command),
      mayGrow,
    );
  },
};

export const HISTORY: ServerJob<Access & { readonly before?: number | undefined }, string> = {
  name: "read a club's history",
  run: (database, asked) =>
    readSettled(
      database,
      (db) => findAsEditor(db, asked),
      async (db, club) => JSON.stringify(await historyPage(new SqlLedger(db, club), asked.before)),
    ),
};
