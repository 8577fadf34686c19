// Carries solo matches and the history together, as a finished solo match stands in both.
import { recordOf } from '../games/formats.ts';
import { isFullerThan, reviewedDeals } from '../history/findings.ts';
import type { Archive, KeptMatch, KeptReview, Loss } from '../history/kept.ts';
import type { HistoryService } from '../history/service.ts';
import { stemOf, twinId } from '../history/twins.ts';
import {
  isFinished,
  type MatchStore,
  playedIn,
  type StoredMatch,
  stateOf,
} from '../solo/stored-match.ts';
import type { CarriedMatch, CheckedMatch } from './carried.ts';
import { holds, logHolds, type MatchCopy } from './progress.ts';
import type { Fate, Verdict } from './verdict.ts';

export interface ListedMatch {
  readonly id: string;
  readonly loss: Loss | null;
}

export interface Gathered<Item> {
  readonly items: readonly Item[];
  /** False if storage would not give all that it has. */
  readonly isWhole: boolean;
}

/** What this browser has under one id. */
interface Place extends MatchCopy {
  readonly id: string;
  readonly review?: KeptReview;
  /** Its log is damaged or of a later version, and is never written over. */
  readonly isSealed?: boolean;
}

function finishedIn(log: StoredMatch): KeptMatch | undefined {
  const state = stateOf(log);
  const played = state && playedIn(log, state, recordOf);
  return played?.finished ? played : undefined;
}

export class MatchMover {
  readonly #store: MatchStore;
  readonly #archive: Archive;
  readonly #history: HistoryService;

  /** `history` also knows what the archive would not take. */
  constructor(store: MatchStore, archive: Archive, history: HistoryService) {
    this.#store = store;
    this.#archive = archive;
    this.#history = history;
  }

  /** The tries of "Play from here" are left out, as only the back button leads to them. */
  async list(): Promise<Gathered<ListedMatch>> {
    const { entries } = await this.#history.list();
    const [open, finished, kept] = await Promise.all(
      [this.#store.listIds('open'), this.#store.listIds('finished'), this.#archive.ids()].map(
        (listing) => listing.catch(() => null),
      ),
    );
    const losses = new Map(entries.map(({ id, loss }) => [id, loss]));
    const ids = new Set([...(open ?? []), ...losses.keys(), ...(finished ?? []), ...(kept ?? [])]);
    const items = [...ids].map((id) => ({ id, loss: losses.get(id) ?? null }));
    return { items, isWhole: Boolean(open && finished && kept) };
  }

  async gather(listed: readonly ListedMatch[]): Promise<Gathered<CarriedMatch>> {
    const items: CarriedMatch[] = [];
    let isWhole = true;
    for (const { id, loss } of listed) {
      const log = await this.#store.read(id).catch(() => null);
      const { match, review } = await this.#history.read(id);
      if (log === null || !(log ?? match)) isWhole = false;
      // A match that has not been dealt has nothing to carry.
      if (log && log.events?.length !== 0) items.push({ log, loss, review });
      // A finished log gives the records again.
      const isOver = log && (log.status === 'finished' || isFinished(log));
      const isInLog = isOver && log.playedAt === match?.playedAt;
      if (match && !isInLog) items.push({ match, loss, review });
    }
    return { items, isWhole };
  }

  /** Each match is stored in steps that a second load completes. */
  async take(matches: readonly CheckedMatch[]): Promise<Verdict[]> {
    const idsByStem = await this.#idsByStem().catch(() => null);
    const verdicts: Verdict[] = [];
    for (const match of matches) {
      const merging = idsByStem && this.#merge(match, idsByStem).catch(() => null);
      const thing = match.entry ? 'finished' : 'unfinished';
      verdicts.push({ thing, fate: (await merging) ?? 'not-stored' });
    }
    return verdicts;
  }

  async #idsByStem(): Promise<Map<string, string[]>> {
    const statuses = ['open', 'finished', 'line'] as const;
    const listings = statuses.map((status) => this.#store.listIds(status));
    const byStem = new Map<string, string[]>();
    for (const id of new Set((await Promise.all([...listings, this.#archive.ids()])).flat())) {
      byStem.set(stemOf(id), [...(byStem.get(stemOf(id)) ?? []), id]);
    }
    return byStem;
  }

  async #placeOf(id: string): Promise<Place> {
    const [log, { match, review }] = await Promise.all([
      this.#store.read(id),
      this.#archive.read(id),
    ]);
    if (log && !stateOf(log)) return { id, review, finished: match, isSealed: true };
    return { id, log, review, finished: match ?? (log && finishedIn(log)) };
  }

  async #merge(checked: CheckedMatch, idsByStem: Map<string, string[]>): Promise<Fate> {
    const { match, entry, log } = checked;
    const copy = { log, finished: entry ? match : undefined };
    const ids = idsByStem.get(stemOf(match.id)) ?? [];
    const places = await Promise.all(ids.map((id) => this.#placeOf(id)));
    const ahead = places.find((place) => holds(place, copy));
    const behind = places.find((place) => holds(copy, place));
    const known = ahead ?? behind;
    if (known) {
      await this.#fill(known, checked);
      return ahead ? 'had' : 'updated';
    }
    const isApart = ids.includes(match.id);
    const id = isApart ? twinId(match.id, log?.events ?? match, ids) : match.id;
    idsByStem.set(stemOf(id), [...ids, id]);
    await this.#fill({ id }, checked);
    return isApart ? 'both' : 'added';
  }

  /** Gives the place what it lacks of the same match. */
  async #fill(place: Place, checked: CheckedMatch): Promise<void> {
    const { id } = place;
    const { match, entry, log, review } = checked;
    if (log && !place.isSealed) await this.#fillLog(place, { ...log, id });
    if (entry) await this.#archive.add([{ match: { ...match, id }, entry: { ...entry, id } }]);
    // The records have it all, and the log would go on as a second match with the same id.
    if (!log && place.log && !place.finished) await this.#store.remove(id);
    const isFuller = isFullerThan(
      reviewedDeals(match, review),
      reviewedDeals(place.finished ?? match, place.review),
    );
    const isAhead = (place.review?.deals.length ?? 0) > match.records.length;
    if (review && isFuller && !isAhead) await this.#archive.putReview(id, review);
  }

  async #fillLog({ log: here, finished }: Place, log: StoredMatch): Promise<void> {
    const known = here?.events.length ?? 0;
    const isLonger = log.events.length > known && (!here || logHolds(log, here));
    const wouldReopen = finished && log.status === 'open';
    if (isLonger && !wouldReopen) {
      const later = await this.#store.write(log, known);
      if (later && !logHolds(later, log)) throw new Error('Another tab has played on meanwhile');
    } else if (here && log.hinted && !here.hinted) {
      await this.#store.write({ ...here, hinted: true }, known);
    }
  }
}
