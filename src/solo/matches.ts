import type { Random } from '../cards/random.ts';
import type { OpenMatch, SoloProblem } from './news.ts';
import { StoredLog } from './stored-log.ts';
import {
  isFinished,
  MATCH_VERSION,
  type MatchStart,
  type MatchStore,
  personHasMoved,
  progressOf,
  type StoredMatch,
} from './stored-match.ts';

const ID_LENGTH = 12;

export function newMatchId(random: Random): string {
  return Array.from({ length: ID_LENGTH }, () => random.below(36).toString(36)).join('');
}

function latestFirst(a: StoredMatch, b: StoredMatch): number {
  return b.playedAt - a.playedAt;
}

/** The solo matches that one tab knows of: those in the store, and those that it would not take. */
export class Matches {
  readonly #store: MatchStore;
  readonly #now: () => number;
  /** Matches met in this tab, so that they outlast a store that fails. */
  readonly #logs = new Map<string, StoredLog>();

  constructor(store: MatchStore, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  /** The match is not stored until its log is. */
  begin(start: MatchStart): StoredLog {
    const now = this.#now();
    const match = { version: MATCH_VERSION, ...start, startedAt: now, playedAt: now };
    return this.#remember(match, true);
  }

  /** The log to play on. */
  async logOf(id: string): Promise<StoredLog | SoloProblem> {
    const known = this.#logs.get(id);
    if (known) return known;
    try {
      const match = await this.#store.read(id);
      if (!match) return 'no-match';
      if (match.version > MATCH_VERSION) return 'newer-match';
      return Array.isArray(match.events) ? this.#remember(match, false) : 'damaged-match';
    } catch {
      return 'unreadable';
    }
  }

  /** The latest that is known of a match, without sitting down at it. */
  async read(id: string): Promise<StoredMatch | undefined> {
    const log = this.#logs.get(id);
    if (log && !log.saved) return log.match;
    return (await this.#store.read(id).catch(() => undefined)) ?? log?.match;
  }

  /** All that fit, finished or not, in the order that they were begun. */
  async findAll(fits: (match: StoredMatch) => boolean): Promise<StoredMatch[]> {
    const stored = await Promise.all([this.#marked('open'), this.#marked('finished')]);
    const known = [...stored.flat(), ...[...this.#logs.values()].map((log) => log.match)];
    const ids = known.filter((match) => match.status !== 'line' && fits(match)).map(({ id }) => id);
    const found = await Promise.all([...new Set(ids)].map((id) => this.read(id)));
    return found.flatMap((match) => match ?? []).sort((a, b) => a.startedAt - b.startedAt);
  }

  /** The unfinished ones, latest first. One that was only looked at is listed while it is last. */
  async listOpen(): Promise<OpenMatch[]> {
    const matches = await this.#markedOpen();
    const open = await Promise.all(
      matches.map((match, place) => this.#summarise(match, place === 0)),
    );
    return open.filter((match) => match !== null);
  }

  async listFinished(): Promise<StoredMatch[]> {
    return [...(await this.#justFinished()), ...(await this.#marked('finished'))];
  }

  async finishedIds(): Promise<string[]> {
    const justFinished = (await this.#justFinished()).map(({ id }) => id);
    return [...new Set([...(await this.#idsMarked('finished')), ...justFinished])];
  }

  /** The matches that would be lost with this page. */
  unsaved(): StoredMatch[] {
    const logs = [...this.#logs.values()].filter((log) => !log.saved);
    return logs.map((log) => log.match).filter(({ status }) => status === 'open');
  }

  /** The lines of "Play from here" after the latest few. A later version's are left alone. */
  async linesAfter(latest: number): Promise<string[]> {
    const older = (await this.#marked('line')).sort(latestFirst).slice(latest);
    return older.filter(({ version }) => version <= MATCH_VERSION).map(({ id }) => id);
  }

  async remove(id: string): Promise<void> {
    this.#logs.delete(id);
    await this.#store.remove(id).catch(() => {});
  }

  #remember(match: StoredMatch, isNew: boolean): StoredLog {
    const log = new StoredLog(match, this.#store, this.#now, isNew);
    this.#logs.set(match.id, log);
    return log;
  }

  #marked(status: StoredMatch['status']): Promise<StoredMatch[]> {
    return this.#store.list(status).catch(() => []);
  }

  #idsMarked(status: StoredMatch['status']): Promise<string[]> {
    return this.#store.listIds(status).catch(() => []);
  }

  /** Latest first, with those that could not be stored. Some may have ended since. */
  async #markedOpen(): Promise<StoredMatch[]> {
    const stored = await this.#marked('open');
    const byId = new Map([...stored, ...this.unsaved()].map((match) => [match.id, match]));
    return [...byId.values()].sort(latestFirst);
  }

  async #justFinished(): Promise<StoredMatch[]> {
    return (await this.#markedOpen()).filter(isFinished);
  }

  /** Null for a match not to be offered. A finished one is marked, so as to be read only once. */
  async #summarise(stored: StoredMatch, isLast: boolean): Promise<OpenMatch | null> {
    // A damaged match stays in the store, and its own page says what is wrong.
    const standing = progressOf(stored);
    if (!standing) return null;
    const { id, terms, playedAt, events, origin = null } = stored;
    const { finished, dealIndex, totals } = standing;
    const saved = this.#logs.get(id)?.saved ?? true;
    if (finished && saved) {
      await this.#store.write({ ...stored, status: 'finished' }, events.length).catch(() => {});
    }
    const isOffered = !finished && (isLast || personHasMoved(terms, events));
    return isOffered ? { id, terms, playedAt, origin, saved, dealIndex, totals } : null;
  }
}
