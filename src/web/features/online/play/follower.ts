import type { Seat } from '../../../../engine/seats.ts';
import type { MissedReply, SeatView, TableView } from '../../../../online/protocol.ts';
import type { Snapshot } from '../../../../table/snapshot.ts';
import { type Clock, Director } from '../../../table/director.ts';
import { endsDeal, ownSeat, type Scene } from '../../../table/scene.ts';
import type { Watched } from './watched.ts';

/** After `failed`, the screen has gone straight to the present. */
export type CatchingUp = 'fetching' | 'showing' | 'failed';

export interface Picture {
  readonly scene: Scene;
  /** Grows when the screen must start afresh, as nothing on it holds any more. */
  readonly take: number;
  readonly catchingUp: CatchingUp | null;
  /** True while the screen shows the past. */
  readonly isPast: boolean;
  /** True if a bot played for the reader in that past. */
  readonly stoodIn: boolean;
  /** True if a deal before the one in sight ended, and its score sheet has not been read. */
  readonly owesSheet: boolean;
}

export interface FollowerHost {
  readonly clock: Clock;
  draw(picture: Picture): void;
  /** A person has taken this bot's seat. */
  joined(seat: Seat): void;
  /** Without `after`, from the seat's own last move. Null if it fails. */
  fetchMissed(after?: number): Promise<MissedReply | null>;
  isHidden(): boolean;
  recall(): Watched | undefined;
  remember(watched: Watched): void;
}

/** A deal and everyone's pass may wait behind a score sheet. More is a matter of catching up. */
const USUAL_BACKLOG = 6;
/** To find one's bearings before the first card moves. */
const OPENING_MS = 900;

function hasPlayBegun({ dealIndex, view }: Snapshot): boolean {
  return dealIndex > 0 || view.plays.length > 0;
}

function isSameSight(one: Snapshot, other: Snapshot): boolean {
  return one.sequence === other.sequence && ownSeat(one) === ownSeat(other);
}

/** The person's last move lies before these, so a decision that was theirs was made by a bot. */
function showsStandIn(missed: readonly Snapshot[]): boolean {
  return missed.some(({ turn, decision }, at) => {
    const next = missed[at + 1];
    return turn !== null && next !== undefined && next.decision > decision;
  });
}

/**
 * Decides what of an online table the director gets to show. A live table's snapshots go straight
 * to it. A slow table's go one by one, so that none is skipped, and those missed are fetched.
 */
export class Follower {
  readonly #host: FollowerHost;
  readonly #director: Director;
  #view: TableView | null = null;
  #scene: Scene | null = null;
  #take = 0;
  #sheets = 0;
  #bots: readonly Seat[] = [];
  /** The sequence of the last snapshot that the director was given. */
  #given = 0;
  #queue: Snapshot[] = [];
  #catchingUp: CatchingUp | null = null;
  #stoodIn = false;
  /** How far the person had watched when the last catching up began. */
  #resumedAt: number | undefined;
  /** A slow table has been out of sight, and has not been heard from since it came back. */
  #isLeft = false;
  /** Stands for the fetch or pause under way. One that has been replaced does nothing. */
  #errand: object | null = null;

  constructor(host: FollowerHost) {
    this.#host = host;
    this.#director = new Director({ ...host.clock, show: (scene) => this.#shown(scene) });
  }

  /** `rewound` is true if the server is back at an earlier point. */
  hear(view: TableView, rewound: boolean): void {
    const before = this.#view;
    const latest = view.snapshot;
    this.#view = view;
    if (!latest) return;
    // After a restore, phrases and the like may have made up the table's count of events.
    const isSetBack = rewound || latest.sequence < (before?.snapshot?.sequence ?? 0);
    if (!before?.snapshot || view.seat !== before.seat) this.#open(latest);
    else if (isSetBack) this.#startOver(latest);
    else if (view.pace === 'slow') this.#follow(latest, before.snapshot);
    else this.#director.receive(latest, this.#isBotPlaying());
    this.#draw();
  }

  /** The page has gone out of sight, or is closed. */
  leave(): void {
    if (this.#view?.pace !== 'slow' || !this.#view.snapshot) return;
    this.#isLeft = true;
    this.#errand = null;
  }

  /** Leaves the score sheet. */
  proceed(): void {
    const scene = this.#scene;
    if (!scene) return;
    this.#closeSheet(scene);
    if (this.#queue.length > USUAL_BACKLOG) this.#catchingUp = 'showing';
    this.#director.proceed();
    this.#draw();
  }

  skip(): void {
    if (!this.#isPast() || !this.#scene || !this.#view?.snapshot) return;
    if (this.#scene.phase === 'scoring') this.#closeSheet(this.#scene);
    this.#cutTo(this.#view.snapshot, null);
  }

  retry(): void {
    if (this.#catchingUp === 'failed') void this.#catchUp(this.#resumedAt);
  }

  #open(latest: Snapshot): void {
    const watched = this.#recall(latest);
    this.#take++;
    this.#sheets = Math.min(watched?.sheets ?? latest.dealIndex, latest.dealIndex);
    this.#bots = watched?.bots ?? this.#bots;
    const isHidden = this.#host.isHidden();
    if (isHidden) this.leave();
    // A page out of sight gets a picture all the same, so that its title can tell of a turn.
    if (this.#view?.pace === 'slow' && !isHidden) this.#resume(latest);
    else this.#cutTo(latest, null);
  }

  #startOver(latest: Snapshot): void {
    this.#take++;
    this.#sheets = latest.dealIndex;
    this.#cutTo(latest, null);
  }

  #follow(latest: Snapshot, before: Snapshot): void {
    if (this.#host.isHidden()) return;
    const queued = this.#queue.at(-1)?.sequence ?? this.#given;
    const hasGap = latest.sequence > queued + 1 && !this.#isPast();
    if (this.#isLeft || hasGap) {
      this.#resume(latest);
      return;
    }
    if (this.#catchingUp === 'failed' && latest.sequence > before.sequence) this.#catchingUp = null;
    if (latest.sequence === queued + 1) this.#queue.push(latest);
    this.#feed();
  }

  /** Not what was watched from another seat, nor beyond the present, which a restore undid. */
  #recall(latest: Snapshot): Watched | undefined {
    const watched = this.#host.recall();
    const holds = watched?.seat === this.#view?.seat && (watched?.sequence ?? 0) <= latest.sequence;
    return holds ? watched : undefined;
  }

  #resume(latest: Snapshot): void {
    const watched = this.#recall(latest)?.sequence;
    const isNewcomer = latest.spectating && watched === undefined;
    this.#isLeft = false;
    if (watched !== latest.sequence && hasPlayBegun(latest) && !isNewcomer) {
      void this.#catchUp(watched);
    } else if (!this.#scene || !isSameSight(this.#scene.snapshot, latest) || this.#isPast()) {
      this.#cutTo(latest, null);
    }
  }

  /** From what was watched here or the seat's last move, which another device may have made. */
  async #missedSince(watched: number | undefined): Promise<readonly Snapshot[] | undefined> {
    if (this.#view?.seat !== null) {
      const page = await this.#host.fetchMissed();
      const unseen = page?.snapshots.filter(({ sequence }) => sequence >= (watched ?? 0));
      if (unseen?.length !== 0) return unseen;
    }
    return (await this.#host.fetchMissed(watched))?.snapshots;
  }

  async #catchUp(watched: number | undefined): Promise<void> {
    const errand = this.#newErrand();
    this.#resumedAt = watched;
    this.#catchingUp = 'fetching';
    this.#stoodIn = false;
    this.#draw();
    const missed = await this.#missedSince(watched);
    const latest = this.#view?.snapshot;
    if (this.#errand !== errand || !latest) return;
    const [first, ...rest] = missed ?? [];
    if (!first || first.sequence >= latest.sequence) {
      if (first) this.#sheets = latest.dealIndex;
      this.#cutTo(latest, first ? null : 'failed');
      return;
    }
    this.#sheets = first.dealIndex;
    this.#stoodIn = this.#hasBotPlayed() && showsStandIn([first, ...rest]);
    this.#catchingUp = 'showing';
    this.#queue = rest;
    this.#given = first.sequence;
    this.#director.restart(first);
    this.#host.clock.after(OPENING_MS, () => this.#finish(errand));
  }

  async #fetchMore(): Promise<void> {
    const errand = this.#newErrand();
    const page = await this.#host.fetchMissed(this.#given + 1);
    if (this.#errand !== errand || !this.#view?.snapshot) return;
    this.#queue = [...(page?.snapshots ?? [])];
    this.#resumedAt = this.#given;
    if (this.#queue.length > 0) this.#finish(errand);
    else this.#cutTo(this.#view.snapshot, 'failed');
  }

  #newErrand(): object {
    this.#errand = {};
    return this.#errand;
  }

  #finish(errand: object): void {
    if (this.#errand !== errand) return;
    this.#errand = null;
    this.#feed();
  }

  /** Gives the director the next snapshot once it has shown the last. */
  #feed(): void {
    const scene = this.#scene;
    const latest = this.#view?.snapshot;
    if (!scene || !latest || this.#errand || this.#isLeft) return;
    const isSettled = scene.phase === 'live' || scene.phase === 'scoring';
    if (!isSettled || scene.snapshot.sequence < this.#given) return;
    if (this.#given >= latest.sequence) return;
    const next = this.#queue.shift();
    if (!next) {
      if (this.#isPast()) void this.#fetchMore();
      return;
    }
    this.#given = next.sequence;
    this.#director.receive(next, this.#isPast() || this.#isBotPlaying());
  }

  #cutTo(snapshot: Snapshot, catchingUp: CatchingUp | null): void {
    this.#errand = null;
    this.#queue = [];
    this.#catchingUp = catchingUp;
    this.#given = snapshot.sequence;
    this.#director.restart(snapshot);
  }

  #closeSheet({ snapshot, phase }: Scene): void {
    this.#sheets = phase === 'scoring' ? snapshot.outcomes.length : snapshot.dealIndex;
  }

  #isPast(): boolean {
    return this.#catchingUp === 'fetching' || this.#catchingUp === 'showing';
  }

  #ownSeat(): SeatView | undefined {
    const { seat = null, seats = [] } = this.#view ?? {};
    return seat === null ? undefined : seats[seat];
  }

  #isBotPlaying(): boolean {
    return this.#ownSeat()?.standIn === true;
  }

  /** Snapshots alone cannot tell a bot's card from a forced one, played at the person's wish. */
  #hasBotPlayed(): boolean {
    return (this.#ownSeat()?.byBot ?? 0) > 0;
  }

  #shown(scene: Scene): void {
    this.#scene = scene;
    const isPresent = scene.snapshot.sequence === this.#view?.snapshot?.sequence;
    if (isPresent && this.#catchingUp === 'showing') this.#catchingUp = null;
    this.#draw();
    this.#feed();
  }

  #draw(): void {
    const latest = this.#view?.snapshot;
    if (!this.#scene || !latest) return;
    const shown = this.#scene.snapshot;
    const isPast = this.#isPast();
    // Names change without a new snapshot, and a card is played only in the decision that is open.
    const turn = !isPast && shown.turn && shown.decision === latest.decision ? latest.turn : null;
    this.#host.draw({
      scene: { ...this.#scene, snapshot: { ...shown, players: latest.players, turn } },
      take: this.#take,
      catchingUp: this.#catchingUp,
      isPast,
      stoodIn: isPast && this.#stoodIn,
      owesSheet: this.#sheets < shown.dealIndex && !endsDeal(shown) && !isPast,
    });
    const isWatched = !this.#isLeft && !this.#host.isHidden() && this.#catchingUp !== 'fetching';
    if (isWatched) this.#noteWatched(shown, latest);
  }

  #noteWatched({ sequence }: Snapshot, { players }: Snapshot): void {
    const bots = [...players.keys()].filter((seat) => players[seat]?.bot);
    const taken = this.#bots.filter((seat) => !bots.includes(seat));
    this.#bots = bots;
    for (const seat of taken) this.#host.joined(seat);
    this.#host.remember({ seat: this.#view?.seat ?? null, sequence, sheets: this.#sheets, bots });
  }
}
