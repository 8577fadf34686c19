import type { Day } from '../day.ts';
import type { Command } from '../protocol.ts';
import type { LedgerStore } from './ledger.ts';
import type { Roster } from './roster.ts';

export type CommandOf<Type> = Command & { readonly type: Type };

/** What a command is planned against. */
export interface OpenLedger {
  readonly store: LedgerStore;
  readonly roster: Roster;
  readonly today: Day;
}
