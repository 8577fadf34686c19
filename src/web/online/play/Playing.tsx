import './playing.css';
import { MessageCircle } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Seat } from '../../../engine/seats.ts';
import type { Phrase } from '../../../online/protocol.ts';
import { LookBack } from '../../review/LookBack.tsx';
import { Announcer } from '../../table/Announcer.tsx';
import type { Company } from '../../table/company.ts';
import type { Scene } from '../../table/scene.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { ToolButton } from '../../table/ToolButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { command } from '../api.ts';
import { followRematch, tablePath } from '../known-tables.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useLasting } from '../useLasting.ts';
import { useRequest } from '../useRequest.tsx';
import type { OnlineTable } from '../useTable.ts';
import { ClubFiling } from './ClubFiling.tsx';
import { Phrases } from './Phrases.tsx';
import { SeatSigns } from './SeatSigns.tsx';
import { TableDialog } from './TableDialog.tsx';
import { useSeatNotice } from './useSeatNotice.tsx';
import type { Show } from './useShow.ts';
import { useTurnCall } from './useTurnCall.ts';

interface Props {
  readonly table: OnlineTable;
  readonly show: Show;
  readonly scene: Scene;
  readonly linkNotice: ReactNode;
}

const SLOW_MOVE_MS = 600;
const PARTING: readonly Phrase[] = ['thanks', 'well-played'];

/** Should this fail, the history asks for the match when it is next opened. */
function keepInHistory(id: string): void {
  import('../../history/feed.ts').then(({ gatherTable }) => gatherTable(id)).catch(() => {});
}

export function Playing({ table, show, scene, linkNotice }: Props): ReactNode {
  const text = useOnlineText();
  const { known, view, sent } = table;
  const [, navigate] = useLocation();
  const [isTalking, setIsTalking] = useState(false);
  const { complaint, send } = useRequest();
  const isCalled = useTurnCall(view, scene);
  const isSlow = useLasting(sent !== null, SLOW_MOVE_MS);
  const seatNotice = useSeatNotice(table, show.remarks);
  const notice = linkNotice ?? seatNotice;
  const isOver = scene.snapshot.winners !== null;
  const phrases = show.remarks.flatMap(({ seat, what }) =>
    what === 'reissued' ? [] : { seat, what },
  );
  const latest = phrases.at(-1);
  const spoken = latest && `${view.seats[latest.seat]?.name}: ${text.phrases[latest.what]}`;

  const canLookBack = isOver && view.seat !== null;
  useEffect(() => {
    if (canLookBack) keepInHistory(known.id);
  }, [canLookBack, known.id]);

  function goTo({ id }: { readonly id: string }): void {
    followRematch(known.id, id);
    navigate(tablePath(id));
  }

  function rematch(): void {
    if (view.rematch) goTo({ id: view.rematch });
    else send(() => command(known.id, 'rematch', known.token, {}), goTo);
  }

  const ending = (
    <>
      {view.rematch && <Notice>{text.play.rematchBegun}</Notice>}
      {view.club && <ClubFiling club={view.club} known={known} />}
      {view.seat !== null && <Phrases known={known} among={PARTING} />}
    </>
  );
  const company: Company = {
    call: isCalled ? text.play.call : null,
    tool: (
      <>
        <ToolButton
          icon={MessageCircle}
          label={text.play.tool}
          onClick={() => setIsTalking(true)}
        />
        <Announcer line={spoken ?? null} />
      </>
    ),
    gallery: (
      <p className="gallery">
        <strong>{table.unseated ? text.play.unseated : text.play.watching}</strong>{' '}
        <span className="quiet">{text.play.lostSeat}</span>
      </p>
    ),
    onSheet: (
      <>
        {notice}
        {complaint}
        {isOver && ending}
        <p className="said-on-sheet" role="status">
          {spoken}
        </p>
      </>
    ),
    hasDialog: isTalking,
    sent: sent && { choice: sent.choice, note: isSlow ? text.play.sending : null },
    bySeat: (seat: Seat) => (
      <SeatSigns
        sitter={seat === view.seat ? null : view.seats[seat]}
        phrase={phrases.findLast((said) => said.seat === seat)?.what}
      />
    ),
  };
  const controls = {
    act: table.act,
    nextDeal: show.nextDeal,
    rematch: view.seat !== null || view.rematch ? rematch : null,
  };
  return (
    <>
      <TableScreen
        scene={scene}
        controls={controls}
        notice={notice}
        company={company}
        lookBack={canLookBack && <LookBack id={known.id} finished />}
      />
      {isTalking && <TableDialog table={table} onClose={() => setIsTalking(false)} />}
    </>
  );
}
