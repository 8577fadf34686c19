import './playing.css';
import { MessageCircle } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Seat } from '../../../engine/seats.ts';
import type { Phrase } from '../../../online/protocol.ts';
import { tablePath } from '../../platform/addresses.ts';
import { DealEnd, LookBack } from '../../table/DealEnd.tsx';
import { ChosenFaces } from '../../table/game-ui.ts';
import { Announcer, ToolButton } from '../../table/parts.tsx';
import type { OnlineSlots } from '../../table/slots.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useLasting } from '../../ui/timing.ts';
import { ClubFiling } from './ClubFiling.tsx';
import { command } from './data/api.ts';
import { isHost } from './data/hosting.ts';
import { followRematch } from './data/known-tables.ts';
import type { JoinedTable } from './data/useTable.ts';
import { LateSeat } from './LateSeat.tsx';
import { PastNote, PastNotice } from './play/catching-up.tsx';
import { ForcedCards } from './play/ForcedCards.tsx';
import type { Picture } from './play/follower.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { useTurnCall } from './play/useTurnCall.ts';
import { PhraseButtons, SeatSigns } from './signs.tsx';
import { TalkDialog } from './TalkDialog.tsx';
import { useOnlineText } from './text/useOnlineText.ts';
import { isSeatNews, type Show } from './useShow.ts';
import { useTableNotice } from './useTableNotice.tsx';
import { othersAwaited, WaitNote } from './WaitNote.tsx';

/** Stands where a spectator's hand would be. */
function Gallery({ table }: { readonly table: JoinedTable }): ReactNode {
  const text = usePlayText().play;
  const hasOffer = table.view.seats.some(({ offered }) => offered);
  const { host, seats } = table.view;
  const { theHost } = useOnlineText().lobby;
  const advice = isHost(table) ? text.hostsSeat : text.lostSeat(seats[host ?? -1]?.name ?? theHost);
  return (
    <div className="gallery">
      <strong>{table.unseated ? text.unseated : text.watching}</strong>
      {!hasOffer && <p className="quiet">{advice}</p>}
      <LateSeat table={table} />
    </div>
  );
}

interface PlayingProps {
  readonly table: JoinedTable;
  readonly show: Show;
  readonly picture: Picture;
  readonly linkNotice: ReactNode;
  onPlayed(id: string): void;
}

const SLOW_MOVE_MS = 600;
/** So that the note neither flickers between quick moves nor meets the second of two taps. */
const WAIT_NOTE_MS = 900;
const PARTING: readonly Phrase[] = ['thanks', 'well-played'];

export function Playing({ table, show, picture, linkNotice, onPlayed }: PlayingProps): ReactNode {
  const text = usePlayText();
  const { yourTurn } = useText().table;
  const { known, view, sent } = table;
  const { scene, isPast, owesSheet } = picture;
  const { follower } = show;
  const [, navigate] = useLocation();
  const [isTalking, setIsTalking] = useState(false);
  const { complaint, send } = useRequest(useOnlineText().failures);
  const isCalled = useTurnCall(view, picture);
  const isSlow = useLasting(sent !== null, SLOW_MOVE_MS);
  const tableNotice = useTableNotice(table, show, picture);
  const notice = linkNotice ?? tableNotice;
  const isAtRest = scene.phase === 'live' && scene.snapshot.sequence === view.snapshot?.sequence;
  const isWaiting = view.pace === 'slow' && isAtRest && othersAwaited(view).length > 0;
  const hasWaited = useLasting(isWaiting && !isPast, WAIT_NOTE_MS);
  const isOver = scene.snapshot.winners !== null;
  const phrases = show.remarks.flatMap(({ seat, what }) =>
    isSeatNews(what) ? [] : { seat, what },
  );
  const latest = phrases.at(-1);
  const spoken = latest && `${view.seats[latest.seat]?.name}: ${text.phrases[latest.what]}`;

  const canLookBack = view.phase === 'over' && view.seat !== null;
  useEffect(() => {
    if (canLookBack) onPlayed(known.id);
  }, [canLookBack, known.id, onPlayed]);

  function goTo({ id }: { readonly id: string }): void {
    followRematch(known.id, id);
    navigate(tablePath(id));
  }

  function rematch(): void {
    if (view.rematch) goTo({ id: view.rematch });
    else send(() => command(known.id, 'rematch', known.token, {}), goTo);
  }

  /** The rematch waits for one who is still reading the result. */
  function call(): string | null {
    if (isCalled) return text.play.call;
    return view.rematch && view.seat !== null ? text.play.rematchCall : null;
  }

  const ending = (
    <>
      {view.rematch && <Notice>{text.play.rematchBegun}</Notice>}
      <ClubFiling table={table} />
      {view.seat !== null && <PhraseButtons known={known} among={PARTING} />}
    </>
  );
  const skip = (): void => follower.skip();
  const proceed = (): void => follower.proceed();
  const onSheet = (
    <>
      {(isPast || isCalled) && (
        <div className="sheet-sign">
          {isPast ? <PastNotice onSkip={skip} /> : <Notice>{yourTurn}</Notice>}
        </div>
      )}
      {notice}
      {complaint}
      {isOver && ending}
      <p className="said-on-sheet" role="status">
        {spoken}
      </p>
    </>
  );
  const online: OnlineSlots = {
    call: call(),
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
    gallery: <Gallery table={table} />,
    note: isPast ? (
      <PastNote picture={picture} onSkip={skip} />
    ) : (
      hasWaited && <WaitNote table={table} hasRoom={!notice} />
    ),
    onSheet,
    hasDialog: isTalking,
    isSlow: view.pace === 'slow',
    forcedSetting: <ForcedCards table={table} />,
    sent: sent && { choice: sent.choice, note: isSlow ? text.play.sending : null },
    bySeat: (seat: Seat) => (
      <SeatSigns
        sitter={seat === view.seat ? null : view.seats[seat]}
        pace={view.pace}
        phrase={phrases.findLast((said) => said.seat === seat)?.what}
      />
    ),
  };
  const controls = {
    act: table.act,
    nextDeal: proceed,
    rematch: view.seat !== null || view.rematch ? rematch : null,
  };
  return (
    <ChosenFaces value={view.seats.map(({ face }) => face)}>
      <TableScreen
        scene={scene}
        controls={controls}
        notice={notice}
        online={online}
        lookBack={canLookBack && isOver && <LookBack id={known.id} finished />}
      />
      {owesSheet && !isTalking && (
        <DealEnd snapshot={scene.snapshot} news={onSheet} onContinue={proceed} onClose={proceed} />
      )}
      {isTalking && <TalkDialog table={table} onClose={() => setIsTalking(false)} />}
    </ChosenFaces>
  );
}
