// The history worker's share of "Move everything". The page sees only bundles and verdicts.
import { type FileFault, readHistoryFile } from '../../../history/file.ts';
import type { Bundle } from '../../../input/document.ts';
import { checkCarried } from '../../../move/carried.ts';
import type { Gathered, ListedMatch, MatchMover } from '../../../move/matches.ts';
import type { Verdict } from '../../../move/verdict.ts';
import { bundleOf, itemsIn } from '../storage/bundles.ts';

export type OldCopy = { readonly verdicts: readonly Verdict[] } | { readonly fault: FileFault };

export interface Moving {
  listMatches(): Promise<Gathered<ListedMatch>>;
  bundleMatches(listed: readonly ListedMatch[]): Promise<Gathered<Bundle>>;
  /** Null if the bundle is damaged. */
  takeMatches(bundle: Bundle): Promise<Verdict[] | null>;
  takeOldCopy(file: Blob, onProgress: (share: number) => void): Promise<OldCopy>;
}

const MATCHES_BETWEEN_REPORTS = 50;

export function movingWith(mover: MatchMover): Moving {
  return {
    listMatches: () => mover.list(),
    async bundleMatches(listed: readonly ListedMatch[]): Promise<Gathered<Bundle>> {
      const { items, isWhole } = await mover.gather(listed);
      return { items: [await bundleOf(items)], isWhole };
    },
    async takeMatches(bundle: Bundle): Promise<Verdict[] | null> {
      const checked = (await itemsIn(bundle))?.map(checkCarried);
      if (!checked) return null;
      const taken = await mover.take(checked.filter((match) => typeof match !== 'string'));
      const faults = checked.filter((match) => typeof match === 'string');
      return [...taken, ...faults.map((fate) => ({ thing: 'match', fate }) as const)];
    },
    async takeOldCopy(file: Blob, onProgress: (share: number) => void): Promise<OldCopy> {
      const reading = await readHistoryFile(file, (share) => {
        onProgress(share / 2);
        // A long file must not keep the worker from its other calls.
        return new Promise((resolve) => setTimeout(resolve));
      });
      if ('fault' in reading) return reading;
      const { filed } = reading;
      const verdicts: Verdict[] = [];
      for (let done = 0; done < filed.length; done += MATCHES_BETWEEN_REPORTS) {
        onProgress((1 + done / filed.length) / 2);
        verdicts.push(...(await mover.take(filed.slice(done, done + MATCHES_BETWEEN_REPORTS))));
      }
      return { verdicts };
    },
  };
}
