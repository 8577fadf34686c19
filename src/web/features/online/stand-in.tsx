import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { TableView } from '../../../online/protocol.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { command } from './data/api.ts';
import { type KnownTable, knownTables } from './data/known-tables.ts';
import type { JoinedTable } from './data/useTable.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { useOnlineText } from './text/useOnlineText.ts';
import type { Remark } from './useShow.ts';

export function mayStandIn(view: TableView, seat: Seat): boolean {
  const { presence, standIn } = view.seats[seat] ?? {};
  const isOther = view.seat !== null && seat !== view.seat;
  return view.phase === 'playing' && isOther && presence === 'away' && !standIn;
}

interface Props {
  readonly known: KnownTable;
  /** The seat that a bot should play, or null to take one's own back. */
  readonly seat: Seat | null;
}

export function StandInButton({ known: { id, token }, seat }: Props): ReactNode {
  const text = usePlayText().play;
  const { complaint, send } = useRequest(useOnlineText().failures);

  function ask(): void {
    if (seat === null) send(() => command(id, 'return', token, {}));
    else send(() => command(id, 'stand-in', token, { seat }));
  }

  return (
    <>
      <Button kind={seat === null ? 'primary' : ''} onClick={ask}>
        {seat === null ? text.takeBack : text.letBotPlay}
      </Button>
      {complaint}
    </>
  );
}

/** The most pressing news of the seats, as the table has room for only one notice. */
export function useSeatNotice({ known, view }: JoinedTable, remarks: readonly Remark[]): ReactNode {
  const text = usePlayText();
  const { links } = useOnlineText();
  const isSaved = useStore(knownTables.saved);
  const nameOf = (seat: Seat): string => view.seats[seat]?.name ?? '';

  if (view.phase === 'playing' && view.seat !== null && view.seats[view.seat]?.standIn) {
    return (
      <Notice action={<StandInButton known={known} seat={null} />}>{text.play.botPlays}</Notice>
    );
  }
  const reissue = remarks.findLast(({ what }) => what === 'reissued');
  if (reissue) return <Notice>{text.play.reissued(nameOf(reissue.seat))}</Notice>;
  const missed = view.snapshot?.toAct.find((seat) => mayStandIn(view, seat));
  if (missed !== undefined) {
    const button = <StandInButton key={missed} known={known} seat={missed} />;
    return <Notice action={button}>{text.play.isAway(nameOf(missed))}</Notice>;
  }
  return isSaved || !known.token ? null : <Notice>{links.unsaved}</Notice>;
}
