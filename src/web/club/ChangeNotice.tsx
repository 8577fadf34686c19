import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../text/useText.ts';
import { useObserved } from '../ui/observable.ts';
import { type Club, latestChange } from './club.ts';
import { useClubText } from './text/useClubText.ts';
import { useFormat } from './text/useFormat.ts';
import { FailureMessage, useSending } from './useSending.tsx';

/** Confirms the change just made, and offers to undo it until another follows or the tab is left. */
export function ChangeNotice({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText().history;
  const { close } = useText().common;
  const format = useFormat();
  const latest = useObserved(latestChange);
  const { failure, send } = useSending();
  const isCurrent = latest?.club === club.access.id && latest.change >= club.data.revision;

  async function undo(change: number): Promise<void> {
    if (await send(() => club.run({ type: 'undo', change }))) latestChange.set(null);
  }

  return (
    <div className="change-notice" role="status">
      {latest && isCurrent && (
        <div className="notice">
          <p>{format.deed(latest.deed, false)}</p>
          <button type="button" className="button" onClick={() => undo(latest.change)}>
            {text.undo}
          </button>
          <button
            type="button"
            className="button plain icon"
            aria-label={close}
            onClick={() => latestChange.set(null)}
          >
            <X />
          </button>
          <FailureMessage failure={failure} />
        </div>
      )}
    </div>
  );
}
