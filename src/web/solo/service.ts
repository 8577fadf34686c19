import type { Random } from '../../cards/random.ts';
import type { PlayedMatch } from '../../coach/played-match.ts';
import type { Choice } from '../../engine/game.ts';
import { makeQueue } from '../../table/queue.ts';
import type { TableEvent, TableTerms } from '../../table/state.ts';
import type { TableHost } from '../../table/table.ts';
import { readChallenge } from '../share/challenge.ts';
import type { Opened } from '../share/link/envelope.ts';
import { randomId } from './match-id.ts';
import { Matches } from './matches.ts';
import type { Invitation, LineOrigin, OpenMatch, SoloNews, SoloProblem } from './news.ts';
import { playedOf } from './played.ts';
import { idPrefixOf, invitationTo, startOfChallenge } from './same-cards.ts';
import type { Shelf } from './shelf.ts';
import { Sitting } from './sitting.ts';

/** Older lines of "Play from here" are dropped, as nothing but the back button leads to them. */
const LINES_KEPT = 10;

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
  readonly #matches: Matches;
  readonly #sittings = new Map<string, Sitting>();
  readonly #inOrder = makeQueue();
  #joined = '';

  constructor(host: SoloHost) {
    this.#host = host;
    this.#matches = new Matches(host.shelf, host.now);
  }

  create(terms: TableTerms): string {
    const id = randomId(this.#host.random);
    this.#matches.begin({ id, status: 'open', terms, events: [] });
    return id;
  }

  /** Starts a line of one deal, which goes on from `events`. */
  async createLine(
    terms: TableTerms,
    events: readonly TableEvent[],
    origin: LineOrigin,
  ): Promise<string> {
    for (const old of await this.#matches.linesAfter(LINES_KEPT - 1)) await this.remove(old);
    const id = randomId(this.#host.random);
    const lineTerms = { ...terms, dealCount: 1, givenEvents: events.length };
    await this.#matches.begin({ id, status: 'line', terms: lineTerms, events, origin }).store();
    return id;
  }

  /** Starts a new line from where this one began. */
  async retryLine(id: string): Promise<string> {
    const line = await this.#matches.read(id);
    if (line?.origin?.kind !== 'line') throw new Error('There is no such line');
    return this.createLine(line.terms, line.events.slice(0, line.terms.givenEvents), line.origin);
  }

  /** What a "same cards" link offers. Its cards stay here. */
  async readInvitation(link: string): Promise<Opened<Invitation>> {
    const challenge = readChallenge(link);
    if ('problem' in challenge) return challenge;
    const begun = await this.#matches.readByPrefix(idPrefixOf(challenge.value));
    return { value: invitationTo(challenge.value, begun, await this.#matches.listFinished()) };
  }

  /** The match of a sound "same cards" link, which is begun only once while it is kept. */
  acceptInvitation(link: string, names: readonly string[]): Promise<string> {
    return this.#inOrder(async () => {
      const challenge = readChallenge(link);
      if ('problem' in challenge) throw new Error(`The link is ${challenge.problem}`);
      const begun = await this.#matches.readByPrefix(idPrefixOf(challenge.value));
      if (begun) return begun.id;
      const start = startOfChallenge(challenge.value, names, this.#host.random);
      return this.#matches.begin(start).match.id;
    });
  }

  /** The finished deals of a match. Null for a line, and for a match that cannot be read. */
  async played(id: string): Promise<PlayedMatch | null> {
    const match = await this.#matches.read(id);
    return match && match.status !== 'line' ? playedOf(match) : null;
  }

  finishedIds(): Promise<string[]> {
    return this.#matches.finishedIds();
  }

  listOpen(): Promise<OpenMatch[]> {
    return this.#matches.listOpen();
  }

  remove(id: string): Promise<void> {
    return this.#inOrder(async () => {
      // A bot that is still thinking would store the match again.
      await this.#sittings.get(id)?.advance();
      this.#sittings.delete(id);
      await this.#matches.remove(id);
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

  async noteHint(): Promise<void> {
    await this.#sittings.get(this.#joined)?.noteHint();
  }

  /** Another tab has stored an event. */
  async wake(id: string): Promise<void> {
    if (id === this.#joined) await this.#sittings.get(id)?.advance();
  }

  async #sitDown(id: string): Promise<Sitting | SoloProblem> {
    const log = await this.#matches.logOf(id);
    if (typeof log === 'string') return log;
    try {
      const sitting = await Sitting.open(log, this.#host, () => this.#host.tellTabs(id));
      this.#sittings.set(id, sitting);
      return sitting;
    } catch {
      return 'damaged-match';
    }
  }
}
