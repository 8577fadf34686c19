import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { HistoryItem, HistoryPage } from '../../../club/protocol.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Alert } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { messageFor, useRequest } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useText } from '../../ui/text/useText.ts';
import { type ClubFailure, fetchHistory } from './data/api.ts';
import { type Club, latestChange } from './data/club.ts';
import { useClubText, useFormat } from './text/useClubText.ts';

function Change({ club, item }: { readonly club: Club; readonly item: HistoryItem }): ReactNode {
  const { history: text, failures } = useClubText();
  const deed = useFormat().deed(item.deed, item.reverses);
  const { complaint, send } = useRequest({ ...failures, conflict: text.blocked });
  const when = useFigures().dayAndTime(new Date(item.at).getTime());
  return (
    <li>
      <div>
        <p>{deed}</p>
        <p className="quiet">{when}</p>
        {complaint}
      </div>
      <Button
        aria-label={`${item.undone ? text.undone : text.undo}: ${deed}`}
        aria-disabled={item.undone}
        onClick={() => item.undone || send(() => club.run({ type: 'undo', change: item.change }))}
      >
        {item.undone ? text.undone : text.undo}
      </Button>
    </li>
  );
}

export function History({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText();
  const [page, setPage] = useState<HistoryPage | null>(null);
  const [failure, setFailure] = useState<ClubFailure | null>(null);
  const older = useRequest(text.failures);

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
    <Section title={text.tabs.history}>
      {!page && !failure && <p role="status">{text.common.loading}</p>}
      {page?.items.length === 0 && <p>{text.history.empty}</p>}
      <ul className="lines">
        {page?.items.map((item) => (
          <Change key={item.change} club={club} item={item} />
        ))}
      </ul>
      {failure ? <Alert>{messageFor(failure, text.failures)}</Alert> : older.complaint}
      {page?.more && <Button onClick={() => showOlder(page)}>{text.history.older}</Button>}
    </Section>
  );
}

/** Confirms the change just made, and offers to undo it until another follows or the tab is left. */
export function ChangeNotice({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText().history;
  const { close } = useText().common;
  const format = useFormat();
  const latest = useStore(latestChange);
  const { complaint, send } = useRequest(useClubText().failures);
  const isCurrent = latest?.club === club.access.id && latest.change >= club.data.revision;

  async function undo(change: number): Promise<void> {
    if (await send(() => club.run({ type: 'undo', change }))) latestChange.set(null);
  }

  return (
    <div className="change-notice" role="status">
      {latest && isCurrent && (
        <div className="notice">
          <p>{format.deed(latest.deed, false)}</p>
          <Button onClick={() => undo(latest.change)}>{text.undo}</Button>
          <IconButton icon={X} label={close} onClick={() => latestChange.set(null)} />
          {complaint}
        </div>
      )}
    </div>
  );
}
