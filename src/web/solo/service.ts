import type { Random } from '../../cards/random.ts';
import type { PlayedMatch } from '../../coach/played-match.ts';
import type { Choice } from '../../engine/game.ts';
import { totalsOf, winnersOf } from '../../engine/match.ts';
import { makeQueue } from '../../table/queue.ts';
import { replayEvents, type TableEvent, type TableTerms } from '../../table/state.ts';
import type { TableHost } from '../../table/table.ts';
import { readChallenge } from '../share/challenge.ts';
import type { Opened } from '../share/link/envelope.ts';
import { randomId } from './match-id.ts';
import type { Invitation, LineOrigin, OpenMatch, SoloNews, SoloProblem } from './news.ts';
import { isFinished, playedOf } from './played.ts';
import { challengeId, invitationTo, startOfChallenge } from './same-cards.ts';
import { MATCH_VERSION, type MatchStart, type Shelf, type StoredMatch } from './shelf.ts';
import { ShelvedLog } from './shelved-log.ts';
import { personHasMoved, Sitting } from './sitting.ts';

/** Older lines of "Play from here" are dropped, as nothing but the back button leads to them. */
const LINES_KEPT = 10;

export interface SoloHost extends Pick<TableHost, 'think'> {
  readonly shelf: Shelf;
  readonly random: Random;
  now(): number;
  /** Wakes the other tabs that show this match. */
  tellTabs(id: string): void;
}

function latestFirst(a: StoredMatch, b: StoredMatch): number {
  return b.playedAt - a.playedAt;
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
    const id = randomId(this.#host.random);
    this.#begin({ id, status: 'open', terms, events: [] });
    return id;
  }

  /** Starts a line of one deal, which goes on from `events`. */
  async createLine(
    terms: TableTerms,
    events: readonly TableEvent[],
    origin: LineOrigin,
  ): Promise<string> {
    const { random, shelf } = this.#host;
    const earlier = await shelf.list('line').catch(() => []);
    for (const { id, version } of earlier.sort(latestFirst).slice(LINES_KEPT - 1)) {
      if (version <= MATCH_VERSION) await this.remove(id);
    }
    const id = randomId(random);
    const lineTerms = { ...terms, dealCount: 1, givenEvents: events.length };
    await this.#begin({ id, status: 'line', terms: lineTerms, events, origin }).store();
    return id;
  }

  /** Starts a new line from where this one began. */
  async retryLine(id: string): Promise<string> {
    const line = await this.#read(id);
    if (line?.origin?.kind !== 'line') throw new Error('There is no such line');
    return this.createLine(line.terms, line.events.slice(0, line.terms.givenEvents), line.origin);
  }

  /** What a "same cards" link offers. Its cards stay here. */
  async readInvitation(link: string): Promise<Opened<Invitation>> {
    const challenge = readChallenge(link);
    if ('problem' in challenge) return challenge;
    const begun = await this.#read(challengeId(challenge.value));
    return { value: invitationTo(challenge.value, begun, await this.#finishedMatches()) };
  }

  /** The match of a sound "same cards" link, which is begun only once. */
  acceptInvitation(link: string, names: readonly string[]): Promise<string> {
    return this.#inOrder(async () => {
      const challenge = readChallenge(link);
      if ('problem' in challenge) throw new Error(`The link is ${challenge.problem}`);
      const start = startOfChallenge(challenge.value, names);
      if (!(await this.#read(start.id))) this.#begin(start);
      return start.id;
    });
  }

  /** The finished deals of a match. Null for a line, and for a match that cannot be read. */
  async played(id: string): Promise<PlayedMatch | null> {
    const match = await this.#read(id);
    return match && match.status !== 'line' ? playedOf(match) : null;
  }

  async finishedIds(): Promise<string[]> {
    const justFinished = (await this.#markedOpen()).filter(isFinished).map(({ id }) => id);
    const marked = await this.#host.shelf.listIds('finished').catch(() => []);
    return [...new Set([...marked, ...justFinished])];
  }

  /** The unfinished matches, latest first. One that was only looked at is listed while it is last. */
  async listOpen(): Promise<OpenMatch[]> {
    const matches = await this.#markedOpen();
    const open = await Promise.all(
      matches.map((match, place) => this.#summarise(match, place === 0)),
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

  /** Marks the match as assisted, for good. */
  async noteHint(): Promise<void> {
    const log = this.#logs.get(this.#joined);
    if (log && !log.match.hinted) await log.store({ hinted: true });
  }

  /** Another tab has stored an event. */
  async wake(id: string): Promise<void> {
    if (id === this.#joined) await this.#sittings.get(id)?.advance();
  }

  #begin(start: MatchStart): ShelvedLog {
    const now = this.#host.now();
    const match = { version: MATCH_VERSION, ...start, startedAt: now, playedAt: now };
    return this.#remember(match, true);
  }

  #remember(match: StoredMatch, isNew = false): ShelvedLog {
    const log = new ShelvedLog(match, this.#host.shelf, this.#host.now, isNew);
    this.#logs.set(match.id, log);
    return log;
  }

  /** The latest that is known of a match, without sitting down at it. */
  async #read(id: string): Promise<StoredMatch | undefined> {
    const log = this.#logs.get(id);
    if (log && !log.saved) return log.match;
    return (await this.#host.shelf.read(id).catch(() => undefined)) ?? log?.match;
  }

  /** Latest first, with those that could not be stored. Some may have ended since. */
  async #markedOpen(): Promise<StoredMatch[]> {
    const stored = await this.#host.shelf.list('open').catch(() => []);
    const unsaved = [...this.#logs.values()].filter((log) => !log.saved).map((log) => log.match);
    const byId = new Map([...stored, ...unsaved].map((match) => [match.id, match]));
    return [...byId.values()].filter(({ status }) => status === 'open').sort(latestFirst);
  }

  async #finishedMatches(): Promise<StoredMatch[]> {
    const marked = await this.#host.shelf.list('finished').catch(() => []);
    return [...(await this.#markedOpen()).filter(isFinished), ...marked];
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
  async #summarise(stored: StoredMatch, isLast: boolean): Promise<OpenMatch | null> {
    const { id, terms, playedAt, events, origin = null } = stored;
    const saved = this.#logs.get(id)?.saved ?? true;
    try {
      if (stored.version > MATCH_VERSION || !(isLast || personHasMoved(terms, events))) return null;
      const { match } = replayEvents(terms, events);
      const standing = { dealIndex: match.outcomes.length, totals: totalsOf(match) };
      if (winnersOf(match) === null) return { id, terms, playedAt, origin, saved, ...standing };
      if (saved) await this.#host.shelf.write({ ...stored, status: 'finished' }, events.length);
    } catch {
      // A damaged match stays on the shelf, and its own page says what is wrong.
    }
    return null;
  }
}
