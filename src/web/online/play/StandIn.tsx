import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { TableView } from '../../../online/protocol.ts';
import { command } from '../api.ts';
import type { KnownTable } from '../known-tables.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useRequest } from '../useRequest.tsx';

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
  const text = useOnlineText().play;
  const { complaint, send } = useRequest();

  function ask(): void {
    if (seat === null) send(() => command(id, 'return', token, {}));
    else send(() => command(id, 'stand-in', token, { seat }));
  }

  return (
    <>
      <button type="button" className={seat === null ? 'button primary' : 'button'} onClick={ask}>
        {seat === null ? text.takeBack : text.letBotPlay}
      </button>
      {complaint}
    </>
  );
}
