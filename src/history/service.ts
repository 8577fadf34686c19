import type { Day } from '../club/day.ts';
import { checkMatch } from './check.ts';
import {
  type Archive,
  type Filed,
  type Holding,
  type Keeping,
  type KeptMatch,
  type KeptReview,
  lossIn,
  type MatchSummary,
} from './kept.ts';
import type { Puzzle, Tries } from './puzzles.ts';

export interface Listing {
  /** Latest first. */
  readonly entries: readonly MatchSummary[];
  readonly keeping: Keeping;
}

function keepingAfter(error: unknown): Keeping {
  return Object(error).name === 'VersionError' ? 'newer' : 'refused';
}

/** One tab's history. What the archive will not take is held here, and offered to it again. */
export class HistoryService {
  readonly #archive: Archive;
  readonly #unsaved = new Map<string, Filed>();
  readonly #unsavedReviews = new Map<string, KeptReview>();

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  async list(): Promise<Listing> {
    let keeping = await this.#save();
    const stored = await this.#archive.entries().catch((error) => {
      keeping = keepingAfter(error);
      return [];
    });
    return { entries: this.#withUnsaved(stored), keeping };
  }

  /** Those of the ids that are not kept. */
  async lacking(ids: readonly string[]): Promise<string[]> {
    const known = new Set(await this.#archive.ids().catch(() => []));
    return ids.filter((id) => !known.has(id) && !this.#unsaved.has(id));
  }

  async read(id: string): Promise<Holding & { readonly keeping: Keeping }> {
    let keeping = await this.#save();
    const stored = await this.#archive.read(id).catch((error) => {
      keeping = keepingAfter(error);
      return null;
    });
    return {
      match: stored?.match ?? this.#unsaved.get(id)?.match,
      review: this.#unsavedReviews.get(id) ?? stored?.review,
      keeping,
    };
  }

  async puzzles(tries: Readonly<Record<string, Tries>>, today: Day): Promise<Puzzle[]> {
    // The coach's words come along, which the history's own page need not wait for.
    const { puzzleSources, puzzlesOf } = await import('./puzzles.ts');
    const sources = puzzleSources((await this.list()).entries, today);
    return puzzlesOf(await Promise.all(sources.map(({ id }) => this.read(id))), tries, today);
  }

  /** Takes a finished match. Throws if a file could not bring it back. */
  async keep(match: KeptMatch): Promise<void> {
    const checked = checkMatch(match);
    if ('code' in checked) throw new Error(`The match cannot be kept: ${checked.code}`);
    this.#unsaved.set(match.id, { match, entry: checked.entry });
    await this.#save();
  }

  keepReview(id: string, review: KeptReview): Promise<Keeping> {
    this.#unsavedReviews.set(id, review);
    return this.#save();
  }

  /** False if the match is still there. */
  async remove(id: string): Promise<boolean> {
    const wasUnsaved = this.#unsaved.delete(id);
    this.#unsavedReviews.delete(id);
    return this.#archive.remove(id).then(
      () => true,
      () => wasUnsaved,
    );
  }

  /** Latest first. */
  #withUnsaved(stored: readonly MatchSummary[]): MatchSummary[] {
    const unsaved = [...this.#unsaved.values()].map(({ entry }) => entry);
    const byId = new Map([...unsaved, ...stored].map((entry) => [entry.id, entry]));
    const entries = [...byId.values()].map((entry) => {
      const loss = lossIn(this.#unsavedReviews.get(entry.id), entry.deals);
      return loss ? { ...entry, loss } : entry;
    });
    return entries.sort((a, b) => b.playedAt - a.playedAt);
  }

  async #save(): Promise<Keeping> {
    try {
      for (const [id, filed] of this.#unsaved) {
        await this.#archive.add([filed]);
        this.#unsaved.delete(id);
      }
      for (const [id, review] of this.#unsavedReviews) {
        await this.#archive.putReview(id, review);
        if (this.#unsavedReviews.get(id) === review) this.#unsavedReviews.delete(id);
      }
      return 'kept';
    } catch (error) {
      return keepingAfter(error);
    }
  }
}
