// Leaving a lobby and forgetting a table, with what that will mean.
import { type ReactNode, useState } from 'react';
import type { TableView } from '../../../online/protocol.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Alert } from '../../ui/messages.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { isHost, type SeenTable } from './data/hosting.ts';
import { forgetTable, type KnownTable, knownTable } from './data/known-tables.ts';
import { leaveLobby } from './data/seating.ts';
import { stopNotices } from './notices/subscribing.ts';
import type { OnlineText } from './text/en.ts';
import { useOnlineText } from './text/useOnlineText.ts';

function consequences(table: SeenTable, text: OnlineText['leaving']): (string | false)[] {
  const { phase, pace, closed, seat, seats } = table.view;
  const heir = seats.find(({ name, bot }, other) => name && !bot && other !== seat)?.name;
  if (closed) return [];
  if (phase === 'over') return [text.over];
  if (phase === 'lobby') {
    const succession = heir ? text.heir(heir) : text.closes;
    return [seat !== null && text.freed, isHost(table) && succession];
  }
  if (seat === null) return [isHost(table) && text.stillHost];
  if (!heir) return [text.alone];
  return [text.waits[pace], isHost(table) ? text.stillHost : text.wayBack];
}

interface Props {
  readonly known: KnownTable;
  /** As this browser's seat sees it. Null if the server cannot be reached, or has no such table. */
  readonly view: TableView | null;
  readonly isGone?: boolean;
  readonly words: { readonly question: string; readonly action: string };
  readonly children?: ReactNode;
  onLeft?(): void;
  onClose(): void;
}

/** A lobby is told first, and is not forgotten unless it has heard or the reader insists. */
export function LeaveDialog({ known, view, isGone, words, ...props }: Props): ReactNode {
  const { leaving: text, failures } = useOnlineText();
  const { failure, complaint, send } = useRequest(failures);
  const [hasStarted, setHasStarted] = useState(false);
  const mayBeLobby = view ? view.phase === 'lobby' : !isGone && known.seat === undefined;
  // The seat's notices belong to the rematch, which stays on the list.
  const goesOn = knownTable(known.rematch ?? '') !== undefined;

  function forget(): void {
    forgetTable(known.id);
    props.onLeft?.();
  }

  /** The seat lives on, and so would its notices. */
  function abandon(): void {
    if (!goesOn) stopNotices(known.id);
    forget();
  }

  function confirm(): void {
    if (!mayBeLobby || hasStarted) abandon();
    else
      send(
        () => leaveLobby(known.id),
        (hasLeft) => (hasLeft ? forget() : setHasStarted(true)),
      );
  }

  function warning(): string {
    if (hasStarted) return `${text.waits[view?.pace ?? 'live']} ${text.wayBack}`;
    if (!view && !isGone) return `${text.unknown} ${text.wayBack}`;
    const lines = view && !goesOn ? consequences({ known, view }, text) : [];
    return lines.filter(Boolean).join(' ') || text.nothingChanges;
  }

  return (
    <Confirm
      title={words.question}
      action={words.action}
      onConfirm={confirm}
      onClose={props.onClose}
    >
      {props.children}
      {hasStarted && <Alert>{text.hasStarted}</Alert>}
      <p>{warning()}</p>
      {complaint}
      {failure && (
        <div className="stack tight">
          <p>{text.notHeard}</p>
          <Button onClick={abandon}>{text.anyway}</Button>
        </div>
      )}
    </Confirm>
  );
}
