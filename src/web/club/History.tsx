import { type ReactNode, useEffect, useState } from 'react';
import type { HistoryItem, HistoryPage } from '../../club/protocol.ts';
import { useFigures } from '../text/useFigures.ts';
import { Alert } from '../ui/Alert.tsx';
import { type ClubFailure, fetchHistory } from './api.ts';
import type { Club } from './club.ts';
import { useClubText } from './text/useClubText.ts';
import { useFormat } from './text/useFormat.ts';
import { FailureMessage, useSending } from './useSending.tsx';

function Change({ club, item }: { readonly club: Club; readonly item: HistoryItem }): ReactNode {
  const text = useClubText().history;
  const deed = useFormat().deed(item.deed, item.reverses);
  const { failure, send } = useSending();
  const when = useFigures().dayAndTime(new Date(item.at).getTime());
  return (
    <li>
      <div>
        <p>{deed}</p>
        <p className="quiet">{when}</p>
        {failure === 'conflict' ? (
          <Alert>{text.blocked}</Alert>
        ) : (
          <FailureMessage failure={failure} />
        )}
      </div>
      <button
        type="button"
        className="button"
        aria-label={`${item.undone ? text.undone : text.undo}: ${deed}`}
        aria-disabled={item.undone}
        onClick={() => item.undone || send(() => club.run({ type: 'undo', change: item.change }))}
      >
        {item.undone ? text.undone : text.undo}
      </button>
    </li>
  );
}

export function History({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText();
  const [page, setPage] = useState<HistoryPage | null>(null);
  const [failure, setFailure] = useState<ClubFailure | null>(null);
  const older = useSending();

  // Each fetch of the club gives a new `club`, so the history follows every change.
  useEffect(() => {
    let current = true;
    void fetchHistory(club.access).then((reply) => {
      if (!current) return;
      setFailure(reply.ok ? null : reply.failure);
      if (reply.ok) setPage(reply.value);
    });
    return () => {
      current = false;
    };
  }, [club]);

  async function showOlder({ items }: HistoryPage): Promise<void> {
    const next = await older.send(() => fetchHistory(club.access, items.at(-1)?.change));
    if (next) setPage({ items: [...items, ...next.items], more: next.more });
  }

  return (
    <section className="panel stack tight">
      <h2>{text.tabs.history}</h2>
      {!page && !failure && <p role="status">{text.common.loading}</p>}
      {page?.items.length === 0 && <p>{text.history.empty}</p>}
      <ul className="lines">
        {page?.items.map((item) => (
          <Change key={item.change} club={club} item={item} />
        ))}
      </ul>
      <FailureMessage failure={failure ?? older.failure} />
      {page?.more && (
        <button type="button" className="button" onClick={() => showOlder(page)}>
          {text.history.older}
        </button>
      )}
    </section>
  );
}
