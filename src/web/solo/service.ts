import type { Random } from '../../cards/random.ts';
import type { Choice } from '../../engine/game.ts';
import { totalsOf, winnersOf } from '../../engine/match.ts';
import { makeQueue } from '../../table/queue.ts';
import { replayEvents, type TableTerms } from '../../table/state.ts';
import type { TableHost } from '../../table/table.ts';
import type { OpenMatch, SoloNews, SoloProblem } from './news.ts';
import { MATCH_VERSION, type Shelf, type StoredMatch } from './shelf.ts';
import { ShelvedLog } from './shelved-log.ts';
import { isPersonsMove, Sitting } from './sitting.ts';

const ID_LENGTH = 12;

export interface SoloHost extends Pick<TableHost, 'think'> {
  readonly shelf: Shelf;
  readonly random: Random;
  now(): number;
  /** Wakes the other tabs that show this match. */
  tellTabs(id: string): void;
}

/** One tab's solo matches. It lives in the worker, with the hidden cards and the bots. */
export class SoloService {
  readonly #host: SoloHost;
  /** Matches met in this tab, so that they outlast a shelf that fails. */
  readonly #logs = new Map<string, ShelvedLog>();
  readonly #sittings = new Map<string, Sitting>();
  readonly #inOrder = makeQueue();
  #joined = '';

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

  /** The unfinished matches, latest first. One that was only looked at is listed while it is last. */
  async listOpen(): Promise<OpenMatch[]> {
    const stored = await this.#host.shelf.listOpen().catch(() => []);
    const unsaved = [...this.#logs.values()].filter((log) => !log.saved).map((log) => log.match);
    const matches = [...new Map([...stored, ...unsaved].map((each) => [each.id, each])).values()];
    matches.sort((a, b) => b.playedAt - a.playedAt);
    const open = await Promise.all(
      matches.map((match, place) => this.#summarise(match, place === 0, !unsaved.includes(match))),
    );
    return open.filter((match) => match !== null);
  }

  remove(id: string): Promise<void> {
    return this.#inOrder(async () => {
      // A bot that is still thinking would store the match again.
      await this.#sittings.get(id)?.advance();
      this.#sittings.delete(id);
      this.#logs.delete(id);
      await this.#host.shelf.remove(id).catch(() => {});
    });
  }

  /** Sits down at a match. `tell` gets its state now and at each event. */
  join(id: string, tell: (news: SoloNews) => void): Promise<void> {
    return this.#inOrder(async () => {
      this.#joined = id;
      const sitting = this.#sittings.get(id) ?? (await this.#sitDown(id));
      if (typeof sitting === 'string') tell({ problem: sitting });
      else await sitting.watch(tell);
    });
  }

  async act(decision: number, choice: Choice): Promise<boolean> {
    return (await this.#sittings.get(this.#joined)?.act(decision, choice)) ?? false;
  }

  async undo(decision: number): Promise<boolean> {
    return (await this.#sittings.get(this.#joined)?.undo(decision)) ?? false;
  }

  /** Another tab has stored an event. */
  async wake(id: string): Promise<void> {
    if (id === this.#joined) await this.#sittings.get(id)?.advance();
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

  async #sitDown(id: string): Promise<Sitting | SoloProblem> {
    const log = await this.#findLog(id);
    if (typeof log === 'string') return log;
    try {
      const sitting = await Sitting.open(log, this.#host, () => this.#host.tellTabs(id));
      this.#sittings.set(id, sitting);
      return sitting;
    } catch {
      return 'damaged-match';
    }
  }

  /** Null for a match not to be offered. A finished one is marked, so as to be read only once. */
  async #summarise(
    stored: StoredMatch,
    isLast: boolean,
    saved: boolean,
  ): Promise<OpenMatch | null> {
    const { id, terms, playedAt, events } = stored;
    try {
      if (stored.version > MATCH_VERSION || !(isLast || events.some(isPersonsMove))) return null;
      const { match } = replayEvents(terms, events);
      const standing = { dealIndex: match.outcomes.length, totals: totalsOf(match) };
      if (winnersOf(match) === null) return { id, terms, playedAt, saved, ...standing };
      if (saved) await this.#host.shelf.write({ ...stored, status: 'finished' }, events.length);
    } catch {
      // A damaged match stays on the shelf, and its own page says what is wrong.
    }
    return null;
  }
}
