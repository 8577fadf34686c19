import type { Random } from '../../cards/random.ts';
import type { Choice } from '../../engine/game.ts';
import { totalsOf, winnersOf } from '../../engine/match.ts';
import type { Result } from '../../engine/refusal.ts';
import { type Snapshot, snapshotOf } from '../../table/snapshot.ts';
import { replayEvents, type TableState, type TableTerms } from '../../table/state.ts';
import { Table, type TableHost } from '../../table/table.ts';
import { MATCH_VERSION, type Shelf, type StoredMatch } from './shelf.ts';
import { ShelvedLog } from './shelved-log.ts';

/** The person always sits here. */
const SEAT = 0;
const ID_LENGTH = 12;

export type SoloProblem = 'no-match' | 'newer-match' | 'damaged-match' | 'unreadable' | 'crash';

export type SoloNews =
  { readonly snapshot: Snapshot; readonly saved: boolean } | { readonly problem: SoloProblem };

export interface OpenMatch {
  readonly id: string;
  readonly terms: TableTerms;
  readonly playedAt: number;
  readonly dealIndex: number;
  readonly totals: readonly number[];
}

export interface SoloHost extends Pick<TableHost, 'think'> {
  readonly shelf: Shelf;
  readonly random: Random;
  now(): number;
  /** Wakes the other tabs that show this match. */
  tellTabs(id: string): void;
}

interface Sitting {
  readonly id: string;
  readonly table: Table;
  readonly tell: (news: SoloNews) => void;
}

/** One tab's solo matches. It lives in the worker, with the hidden cards and the bots. */
export class SoloService {
  readonly #host: SoloHost;
  /** Matches met in this tab, so that they outlast a shelf that fails. */
  readonly #logs = new Map<string, ShelvedLog>();
  #sitting: Promise<Sitting | null> = Promise.resolve(null);

  constructor(host: SoloHost) {
    this.#host = host;
  }

  create(terms: TableTerms): string {
    const { random, now } = this.#host;
    const id = Array.from({ length: ID_LENGTH }, () => random.below(36).toString(36)).join('');
    const times = { startedAt: now(), playedAt: now() };
    this.#remember({ version: MATCH_VERSION, id, status: 'open', ...times, terms, events: [] });
    return id;
  }

  /** The unfinished matches, latest first. */
  async listOpen(): Promise<OpenMatch[]> {
    const stored = await this.#host.shelf.listOpen().catch(() => []);
    const unsaved = [...this.#logs.values()].filter((log) => !log.saved).map((log) => log.match);
    const matches = new Map([...stored, ...unsaved].map((match) => [match.id, match]));
    const open = await Promise.all([...matches.values()].map((match) => this.#summarise(match)));
    return open.filter((match) => match !== null).sort((a, b) => b.playedAt - a.playedAt);
  }

  async remove(id: string): Promise<void> {
    this.#logs.delete(id);
    await this.#host.shelf.remove(id).catch(() => {});
  }

  /** Sits down at a match, and leaves any other. `tell` gets its state now and at each event. */
  async join(id: string, tell: (news: SoloNews) => void): Promise<void> {
    this.#sitting = this.#sitting.then(() => this.#sitDown(id, tell));
    this.#advance(await this.#sitting);
  }

  act(decision: number, choice: Choice): Promise<boolean> {
    return this.#decide((table) => table.act(SEAT, decision, choice));
  }

  undo(decision: number): Promise<boolean> {
    return this.#decide((table) => table.undo(SEAT, decision));
  }

  /** Another tab has stored an event. */
  async wake(id: string): Promise<void> {
    const sitting = await this.#sitting;
    if (sitting?.id !== id) return;
    await sitting.table.catchUp().catch(() => sitting.tell({ problem: 'crash' }));
    this.#advance(sitting);
  }

  async #decide(move: (table: Table) => Promise<Result<TableState>>): Promise<boolean> {
    const sitting = await this.#sitting;
    if (!sitting) return false;
    const result = await move(sitting.table);
    this.#advance(sitting);
    return result.ok;
  }

  #advance(sitting: Sitting | null): void {
    sitting?.table.advance().catch((error: unknown) => {
      console.error(error);
      sitting.tell({ problem: 'crash' });
    });
  }

  #remember(match: StoredMatch): ShelvedLog {
    const log = new ShelvedLog(match, this.#host.shelf, this.#host.now);
    this.#logs.set(match.id, log);
    return log;
  }

  async #findLog(id: string): Promise<ShelvedLog | SoloProblem> {
    const known = this.#logs.get(id);
    if (known) return known;
    try {
      const match = await this.#host.shelf.read(id);
      if (!match) return 'no-match';
      if (match.version > MATCH_VERSION) return 'newer-match';
      return Array.isArray(match.events) ? this.#remember(match) : 'damaged-match';
    } catch {
      return 'unreadable';
    }
  }

  async #sitDown(id: string, tell: (news: SoloNews) => void): Promise<Sitting | null> {
    const log = await this.#findLog(id);
    if (typeof log === 'string') {
      tell({ problem: log });
      return null;
    }
    const { random, think, tellTabs } = this.#host;
    const show = (state: TableState): void => {
      const snapshot = snapshotOf(state, SEAT);
      if (snapshot) tell({ snapshot, saved: log.saved });
    };
    const changed = (state: TableState): void => {
      show(state);
      tellTabs(id);
    };
    try {
      const table = await Table.open(log.match.terms, { log, random, think, changed });
      show(table.state);
      return { id, table, tell };
    } catch {
      tell({ problem: 'damaged-match' });
      return null;
    }
  }

  /** Null for a match that cannot be continued. A finished one is marked, so as to be read once. */
  async #summarise(stored: StoredMatch): Promise<OpenMatch | null> {
    const { id, terms, playedAt, events } = stored;
    if (stored.version > MATCH_VERSION) return null;
    try {
      const { match } = replayEvents(terms, events);
      if (winnersOf(match) === null) {
        return { id, terms, playedAt, dealIndex: match.outcomes.length, totals: totalsOf(match) };
      }
      await this.#host.shelf.write({ ...stored, status: 'finished' }, events.length);
    } catch {
      // A damaged match stays on the shelf, and its own page says what is wrong.
    }
    return null;
  }
}
