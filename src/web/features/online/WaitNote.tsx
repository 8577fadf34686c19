import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { TableView, WaitView } from '../../../online/protocol.ts';
import { TableNote } from '../../table/TableNote.tsx';
import { useWords } from '../../ui/text/useText.ts';
import type { JoinedTable } from './data/useTable.ts';
import { NoticeOffer } from './notices/NoticeOffer.tsx';
import { Remind } from './notices/Remind.tsx';
import { useMoments } from './play/moments.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { overdueSeat, StandInButton } from './stand-in.tsx';

interface Awaited extends WaitView {
  readonly seat: Seat;
  readonly name: string;
}

/** The people whom the table waits for, unless the reader is one of them. */
export function othersAwaited({ seats, seat: own }: TableView): Awaited[] {
  const awaited = seats.flatMap(({ name, wait }, seat) =>
    wait ? { ...wait, seat, name: name ?? '' } : [],
  );
  return awaited.some(({ seat }) => seat === own) ? [] : awaited;
}

interface Props {
  readonly table: JoinedTable;
  /** False while a notice takes the room that the offer of notices needs. */
  readonly hasRoom: boolean;
}

/** At a slow table: who is waited for and since when, and what one can do meanwhile. */
export function WaitNote({ table, hasRoom }: Props): ReactNode {
  const text = usePlayText().wait;
  const words = useWords();
  const spell = useMoments();
  const { known, view } = table;
  const awaited = othersAwaited(view);
  const since = Math.min(...awaited.map((wait) => wait.since));
  const warned = awaited.filter((wait) => wait.warned);
  const overdue = overdueSeat(view);
  const isSeated = view.seat !== null;

  function outlook(): string | null {
    if (!isSeated || overdue !== undefined) return null;
    if (warned.length === 0) return text.mayLeave;
    const from = Math.max(...warned.map(({ standInFrom }) => standInFrom ?? 0));
    return text.botFrom(words.list(warned.map(({ name }) => name)), spell(from));
  }

  return (
    <div className="wait-note">
      <TableNote
        title={text.title(words.list(awaited.map(({ name }) => name)))}
        actions={isSeated && <Remind id={known.id} view={view} />}
      >
        <p>
          {text.since(spell(since))} {outlook()}
        </p>
        {overdue !== undefined && <StandInButton key={overdue} table={table} seat={overdue} />}
        {hasRoom && warned.length === 0 && <NoticeOffer id={known.id} />}
      </TableNote>
    </div>
  );
}
