import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { HistoryItem, HistoryPage, Receipt } from '../../../club/protocol.ts';
import type { Reply } from '../../platform/request.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Alert } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { messageFor, useRequest } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useText } from '../../ui/text/useText.ts';
import { type ClubFailure, fetchHistory } from './data/api.ts';
import { type Club, type LatestChange, latestChange } from './data/club.ts';
import { useClubText, useFormat } from './text/useClubText.ts';

interface Undoing {
  /** A complaint, or an offer to undo what is in the way as well. */
  readonly problem: ReactNode;
  undo(change: number): void;
}

function useUndo(club: Club, onUndone?: () => void): Undoing {
  const { history: text, failures } = useClubText();
  const format = useFormat();
  const { failure, complaint, send } = useRequest(failures);
  const [blocked, setBlocked] = useState<{ by: HistoryItem; waiting: number[] } | null>(null);
  const [takenName, setTakenName] = useState<string | undefined>();
  const [isPartlyDone, setPartlyDone] = useState(false);

  /** In this order, and as far as it goes. */
  async function undoAll(changes: readonly number[]): Promise<Reply<Receipt, string>> {
    const [change = 0, ...rest] = changes;
    const reply = await club.run({ type: 'undo', change });
    const by = reply.ok ? undefined : reply.details?.blocker;
    setBlocked(by ? { by, waiting: [...changes] } : null);
    setTakenName(reply.ok ? undefined : reply.details?.takenName);
    if (reply.ok) setPartlyDone(rest.length > 0);
    if (by) return { ok: false, failure: 'blocked' };
    return reply.ok && rest.length > 0 ? undoAll(rest) : reply;
  }

  const undo = (changes: readonly number[]): void => void send(() => undoAll(changes), onUndone);
  const offer = blocked && (
    <Confirm
      key={blocked.by.change}
      title={text.blockedTitle}
      action={text.undoAll(blocked.waiting.length + 1)}
      onConfirm={() => undo([blocked.by.change, ...blocked.waiting])}
      onClose={() => setBlocked(null)}
    >
      {isPartlyDone && <p>{text.partlyDone}</p>}
      <p>{text.blocked}</p>
      <p>
        <strong>{format.deed(blocked.by.deed, blocked.by.reverses)}</strong>
      </p>
    </Confirm>
  );
  const refusal = takenName ? <Alert>{text.nameTaken(takenName)}</Alert> : complaint;
  return {
    problem: offer ?? (failure !== 'blocked' && refusal),
    undo: (change) => undo([change]),
  };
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
