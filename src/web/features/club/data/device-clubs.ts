// What a server does for its clubs, done for those on this device.

import '../../../../input/no-eval.ts';
import { localDay } from '../../../../club/day.ts';
import { changeLedger } from '../../../../club/ledger/change.ts';
import { checked } from '../../../../club/ledger/checked.ts';
import { changeIn } from '../../../../club/ledger/commands.ts';
import { entryIn } from '../../../../club/ledger/read-log.ts';
import { historyPage, type LedgerCopy } from '../../../../club/ledger/view.ts';
import type { Command, HistoryPage, Receipt } from '../../../../club/protocol.ts';
import { nameSchema } from '../../../../club/schema.ts';
import { askForLastingStorage } from '../../../platform/lasting.ts';
import { randomId } from '../../../platform/request.ts';
import type { ClubReply } from './access.ts';
import { sendRest } from './device-move.ts';
import { amendStored, DeviceError, hasMoved, holdClub, replyOf, storeNew } from './device-store.ts';

/** The same `id` again makes no second club. */
export function createClub(id: string, name: string): Promise<ClubReply<string>> {
  return replyOf(async () => {
    await storeNew(id, checked(nameSchema, name), { seed: randomId() });
    askForLastingStorage();
    return id;
  });
}

export function readLedger(id: string): Promise<ClubReply<LedgerCopy>> {
  return replyOf(async () => {
    const { record, ledger } = await holdClub(id);
    if (hasMoved(record)) throw new DeviceError('moved');
    const { name, about, revision } = ledger.head;
    const rows = { slots: await ledger.slotsAfter(0), members: await ledger.members() };
    return { name, about, revision, canEdit: true, identity: id, mark: '', since: 0, ...rows };
  });
}

export function readHistory(id: string, before?: number): Promise<ClubReply<HistoryPage>> {
  return replyOf(async () => historyPage((await holdClub(id)).ledger, before));
}

/** A club that has moved takes only new results, and passes them on before it says "saved". */
export function changeClub(
  id: string,
  request: string,
  given: Command,
): Promise<ClubReply<Receipt>> {
  return replyOf(async () => {
    // Through JSON, as to a server, so that the club in memory is the one that its log gives.
    const { command } = changeIn(JSON.parse(JSON.stringify({ id: request, ...given })));
    const receipt = await amendStored(id, async ({ record, ledger }) => {
      if (hasMoved(record) && command.type !== 'add') throw new DeviceError('moved');
      const now = new Date();
      const draft = ledger.draft(now.toISOString());
      const value = await changeLedger(draft, request, command, localDay(now));
      // One entry that a saved copy cannot hold would make all of that copy useless.
      for (const entry of draft.drafted) entryIn(entry);
      const isNew = draft.drafted.length > 0;
      return [isNew ? { entries: draft.drafted, ledger: draft } : null, value];
    });
    await sendRest(id);
    return receipt;
  });
}
