// What each command would do, or null if nothing. A `ClubError` refuses it.

import type { Command } from '../protocol.ts';
import { ClubError, type Effect } from './ledger.ts';
import type { CommandOf, OpenLedger } from './open-ledger.ts';
import { planImport } from './plan-import.ts';
import { planRename } from './plan-members.ts';
import { planAdd, planDelete, planEdit } from './plan-results.ts';

function planText(
  { store: { head } }: OpenLedger,
  { type, from, to }: CommandOf<'rename-club' | 'describe-club'>,
): Effect | null {
  if (type === 'rename-club' && head.name !== from) {
    throw new ClubError('conflict', `The club is now called ${head.name}`);
  }
  if (type === 'describe-club' && head.about !== from) {
    throw new ClubError('conflict', "The club's text has been changed since it was read");
  }
  return to === from ? null : { deed: { type, from, to }, touches: [] };
}

export async function planChange(
  ledger: OpenLedger,
  command: Exclude<Command, { type: 'undo' }>,
): Promise<Effect | null> {
  switch (command.type) {
    case 'add':
      return planAdd(ledger, command);
    case 'edit':
      return planEdit(ledger, command);
    case 'delete':
      return planDelete(ledger, command);
    case 'import':
      return planImport(ledger, command);
    case 'rename-player':
      return planRename(ledger, command);
    case 'rename-club':
    case 'describe-club':
      return planText(ledger, command);
  }
}
