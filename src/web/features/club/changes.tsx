import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { HistoryItem, HistoryPage, Receipt, RefusalDetails } from '../../../club/protocol.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Alert } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { messageFor, useRequest } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useText } from '../../ui/text/useText.ts';
import { type ClubFailure, type ClubReply, fetchHistory } from './data/api.ts';
import { type Club, type LatestChange, latestChange } from './data/club.ts';
import { useClubText, useFormat } from './text/useClubText.ts';

interface Undoing {
  /** A complaint, or an offer to undo what is in the way as well. */
  readonly problem: ReactNode;
  undo(change: number): void;
}

interface Blocked {
  readonly change: number;
  readonly details: RefusalDetails;
}

function useUndo(club: Club, onUndone?: () => void): Undoing {
  const { history: text, failures } = useClubText();
  const format = useFormat();
  const { complaint, send } = useRequest({ ...failures, conflict: text.cannotUndo });
  const [blocked, setBlocked] = useState<Blocked | null>(null);

  async function request(change: number, along?: number[]): Promise<ClubReply<Receipt>> {
    const reply = await club.run({ type: 'undo', change, along });
    setBlocked(!reply.ok && reply.details ? { change, details: reply.details } : null);
    return reply;
  }

  function undo(change: number, along?: number[]): void {
    void send(() => request(change, along), onUndone);
  }

  function problem(): ReactNode {
    const { blockers, takenName } = blocked?.details ?? {};
    if (takenName) return <Alert>{text.nameTaken(takenName)}</Alert>;
    if (!blocked || !blockers) return complaint;
    const along = blockers.map(({ change }) => change);
    return (
      <Confirm
        title={text.blockedTitle}
        action={text.undoAll(blockers.length + 1)}
        onConfirm={() => undo(blocked.change, along)}
        onClose={() => setBlocked(null)}
      >
        <p>{text.blocked}</p>
        {blockers.map(({ change, deed, reverses }) => (
          <p key={change}>
            <strong>{format.deed(deed, reverses)}</strong>
          </p>
        ))}
      </Confirm>
    );
  }
  return { problem: problem(), undo };
}

function Change({ club, item }: { readonly club: Club; readonly item: HistoryItem }): ReactNode {
  const text = useClubText().history;
  const deed = useFormat().deed(item.deed, item.reverses);
  const { problem, undo } = useUndo(club);
  const when = useFigures().dayAndTime(new Date(item.at).getTime());
  return (
    <li>
      <div>
        <p>{deed}</p>
        <p className="quiet">{when}</p>
        {problem}
      </div>
      <Button
        aria-label={`${item.undone ? text.undone : text.undo}: ${deed}`}
        aria-disabled={item.undone}
        onClick={() => item.undone || undo(item.change)}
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

interface NoticeProps {
  readonly club: Club;
  readonly latest: LatestChange;
}

function LatestNotice({ club, latest: { change, deed } }: NoticeProps): ReactNode {
  const text = useClubText().history;
  const { close } = useText().common;
  const format = useFormat();
  const dismiss = (): void => latestChange.set(null);
  const { problem, undo } = useUndo(club, dismiss);
  // Once Undo is tapped it stays to tell how that went, though the club has moved on.
  const [isUndoing, setUndoing] = useState(false);
  if (change !== null && change < club.data.revision && !isUndoing) return null;

  function tryUndo(number: number): void {
    setUndoing(true);
    undo(number);
  }

  return (
    <div className="notice">
      <p>{change === null ? text.unchanged : format.deed(deed, false)}</p>
      {change !== null && <Button onClick={() => tryUndo(change)}>{text.undo}</Button>}
      <IconButton icon={X} label={close} onClick={dismiss} />
      {problem}
    </div>
  );
}

/** Confirms the change just made, and offers to undo it until another follows or the tab is left. */
export function ChangeNotice({ club }: { readonly club: Club }): ReactNode {
  const latest = useStore(latestChange);
  return (
    <div className="change-notice" role="status">
      {latest?.club === club.access.id && (
        <LatestNotice key={latest.change} club={club} latest={latest} />
      )}
    </div>
  );
}
