import type { Day } from '../club/day.ts';
import type { Choice } from '../engine/game.ts';
import type { GameId } from '../games/list.ts';
import type { Bundle } from '../input/document.ts';
import type { Effort } from '../links/content.ts';
import type { Opened } from '../links/envelope.ts';
import { makeQueue } from '../table/journal.ts';
import type { PlayedMatch } from '../table/played-match.ts';
import type { TableEvent, TableTerms } from '../table/state.ts';
import type { SetDeals } from './daily.ts';
import { Matches, newMatchId } from './matches.ts';
import type {
  DailyTries,
  Invitation,
  LevelStep,
  LineOrigin,
  OpenMatch,
  SoloNews,
  SoloProblem,
} from './news.ts';
import { type SessionHost, SoloSession } from './session.ts';
import { type MatchStore, playedOf, type StoredMatch } from './stored-match.ts';

/** Older lines of "Play from here" are dropped, as nothing but the back button leads to them. */
const LINES_KEPT = 10;

/** Links bring every format along, which the first deal should not wait for. */
const sameCards = (): Promise<typeof import('./same-cards.ts')> => import('./same-cards.ts');
const daily = (): Promise<typeof import('./daily.ts')> => import('./daily.ts');

export interface SoloHost extends SessionHost {
  readonly store: MatchStore;

  /** The history's solo matches of that game and length, but for those with these ids. */
  pastMatches(game: GameId, deals: number, except: readonly string[]): AsyncIterable<PlayedMatch>;
  bundleOf(items: readonly object[]): Promise<Bundle>;
  /** They will soon be asked to think. */
  callBots?(): void;
  now(): number;
  /** Wakes the other tabs that show this match. */
  tellTabs(id: string): void;
}

/** One tab's solo matches. It lives in the worker, with the hidden cards and the bots. */
export class SoloService {
  readonly #host: SoloHost;
  readonly #matches: Matches;
  readonly #sessions = new Map<string, SoloSession>();
  readonly #inOrder = makeQueue();
  #joined = '';

  constructor(host: SoloHost) {
    this.#host = host;
    this.#matches = new Matches(host.store, host.now);
  }

  create(terms: TableTerms): string {
    const id = newMatchId(this.#host.random);
    // The page may be reloaded before the first deal, and need not wait for storage.
    void this.#matches.begin({ id, status: 'open', terms, events: [] }).store();
    return id;
  }

  /** Starts a line of one deal, which goes on from `events`. */
  async createLine(
    terms: TableTerms,
    events: readonly TableEvent[],
    origin: LineOrigin,
  ): Promise<string> {
    for (const old of await this.#matches.linesAfter(LINES_KEPT - 1)) await this.remove(old);
    const id = newMatchId(this.#host.random);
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
    const { invitationTo, openChallenge } = await sameCards();
    const challenge = openChallenge(link);
    if ('problem' in challenge) return challenge;
    const tries = await this.#triesAt(challenge.value);
    const invitation = invitationTo(challenge.value, tries);
    const own = (await this.#effortWithoutLog(challenge.value)) ?? invitation.own;
    return { value: { ...invitation, own } };
  }

  /** The match of a sound "same cards" link, which is begun only once while it is kept. */
  acceptInvitation(link: string, names: readonly string[]): Promise<string> {
    return this.#inOrder(async () => {
      const { openChallenge, openTry, wasStartedBy } = await sameCards();
      const challenge = openChallenge(link);
      if ('problem' in challenge) throw new Error(`The link is ${challenge.problem}`);
      const tries = await this.#triesAt(challenge.value);
      const begun = tries.find((match) => wasStartedBy(match, challenge.value));
      if (begun) return begun.id;
      const open = openTry(challenge.value, tries);
      if (!open) return this.#beginTry(challenge.value, names, tries);
      // One who is in the middle of these cards goes on, so that the first try stays the first.
      const log = await this.#matches.logOf(open.id);
      const origin = { kind: 'same-cards', sender: challenge.value.sender } as const;
      if (typeof log !== 'string' && !open.origin) await log.store({ origin });
      return open.id;
    });
  }

  async dailyTries(game: GameId, day: Day): Promise<DailyTries> {
    const deals = (await daily()).dealOfDay(game, day);
    return (await sameCards()).dailyTriesIn(deals, await this.#triesAt(deals));
  }

  /** The try that is under way at the day's deal, or else a new one. */
  playDaily(game: GameId, day: Day, names: readonly string[]): Promise<string> {
    return this.#inOrder(async () => {
      const deals = (await daily()).dealOfDay(game, day);
      const tries = await this.#triesAt(deals);
      const open = (await sameCards()).openTry(deals, tries);
      return open?.id ?? this.#beginTry(deals, names, tries);
    });
  }

  /** The finished deals of a match. Null for a line, and for a match that cannot be read. */
  async played(id: string): Promise<PlayedMatch | null> {
    const match = await this.#matches.read(id);
    return match && match.status !== 'line' ? playedOf(match) : null;
  }

  /** Another level, if this finished match and those before it were clearly won or lost. */
  async adviseLevel(id: string): Promise<LevelStep | null> {
    const { levelStepAfter } = await import('./level-step.ts');
    const match = await this.#matches.read(id);
    return match ? levelStepAfter(match, await this.#matches.listFinished()) : null;
  }

  finishedIds(): Promise<string[]> {
    return this.#matches.finishedIds();
  }

  listOpen(): Promise<OpenMatch[]> {
    return this.#matches.listOpen();
  }

  /** The matches that storage would not take, as "Move everything" carries them. */
  async bundleUnsaved(): Promise<{ readonly ids: string[]; readonly bundles: Bundle[] }> {
    const logs = this.#matches.unsaved();
    const bundles = await Promise.all(logs.map((log) => this.#host.bundleOf([{ log }])));
    return { ids: logs.map(({ id }) => id), bundles };
  }

  remove(id: string): Promise<void> {
    return this.#inOrder(async () => {
      // A bot that is still thinking would store the match again.
      await this.#sessions.get(id)?.advance();
      this.#sessions.delete(id);
      await this.#matches.remove(id);
    });
  }

  /** Sits down at a match. `tell` gets its state now and at each event. */
  join(id: string, tell: (news: SoloNews) => void): Promise<void> {
    return this.#inOrder(async () => {
      this.#joined = id;
      this.#host.callBots?.();
      const session = this.#sessions.get(id) ?? (await this.#sitDown(id));
      if (typeof session === 'string') tell({ problem: session });
      else await session.watch(tell);
    });
  }

  async act(decision: number, choice: Choice): Promise<boolean> {
    return (await this.#sessions.get(this.#joined)?.act(decision, choice)) ?? false;
  }

  async undo(decision: number): Promise<boolean> {
    return (await this.#sessions.get(this.#joined)?.undo(decision)) ?? false;
  }

  async noteHint(): Promise<void> {
    await this.#sessions.get(this.#joined)?.noteHint();
  }

  /** Another tab has stored an event. */
  async wake(id: string): Promise<void> {
    if (id === this.#joined) await this.#sessions.get(id)?.advance();
  }

  async #triesAt(deals: SetDeals): Promise<StoredMatch[]> {
    const { hasCardsOf } = await sameCards();
    return this.#matches.findAll((match) => hasCardsOf(match, deals));
  }

  /** A match from an old copy of the history has only its records. */
  async #effortWithoutLog(deals: SetDeals): Promise<Effort | null> {
    const logged = await this.#matches.finishedIds();
    const past = this.#host.pastMatches(deals.game, deals.setups.length, logged);
    return (await sameCards()).effortAmong(past, deals).catch(() => null);
  }

  async #beginTry(
    deals: SetDeals,
    names: readonly string[],
    earlier: readonly StoredMatch[],
  ): Promise<string> {
    const isAgain = earlier.length > 0 || (await this.#effortWithoutLog(deals)) !== null;
    const start = (await sameCards()).startOf(deals, { names, isAgain }, this.#host.random);
    await this.#matches.begin(start).store();
    return start.id;
  }

  async #sitDown(id: string): Promise<SoloSession | SoloProblem> {
    const log = await this.#matches.logOf(id);
    if (typeof log === 'string') return log;
    try {
      const session = await SoloSession.open(log, this.#host, () => this.#host.tellTabs(id));
      this.#sessions.set(id, session);
      return session;
    } catch {
      return 'damaged-match';
    }
  }
}
