import type { TableEvent } from './state.ts';

/** Where a table's events are kept. Several tables may share one log, which settles their races. */
export interface EventLog<Event = TableEvent> {
  /** Stores the event as number `sequence`, from 0. False if another took that number first. */
  append(sequence: number, event: Event): Promise<boolean>;
  readFrom(sequence: number): Promise<readonly Event[]>;
}

export function memoryLog(): EventLog {
  const events: TableEvent[] = [];
  return {
    async append(sequence: number, event: TableEvent): Promise<boolean> {
      if (sequence !== events.length) return false;
      events.push(event);
      return true;
    },
    async readFrom(sequence: number): Promise<readonly TableEvent[]> {
      return events.slice(sequence);
    },
  };
}
