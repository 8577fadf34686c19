import './playing.css';
import { useStore } from '@nanostores/react';
import { MessageCircle, Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Seat } from '../../../engine/seats.ts';
import type { ClubView, Phrase } from '../../../online/protocol.ts';
import { clubPath, tablePath } from '../../platform/addresses.ts';
import { LookBack } from '../../table/DealEnd.tsx';
import { Announcer, ToolButton } from '../../table/parts.tsx';
import type { Scene } from '../../table/scene.ts';
import type { OnlineSlots } from '../../table/slots.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useLasting } from '../../ui/timing.ts';
import { isOnDevice } from '../club/data/access.ts';
import { type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import { command } from './data/api.ts';
import { followRematch, type KnownTable } from './data/known-tables.ts';
import type { JoinedTable } from './data/useTable.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { PhraseButtons, SeatSigns } from './signs.tsx';
import { useSeatNotice } from './stand-in.tsx';
import { TalkDialog } from './TalkDialog.tsx';
import { useOnlineText } from './text/useOnlineText.ts';
import { type Show, useTurnCall } from './useShow.ts';

interface findClubProps {
  readonly club: ClubView;
  readonly known: KnownTable;
}

/** A club's link is its key, so a table tells only the name. */
function findClub(
  clubs: readonly KnownClub[],
  { club, known }: findClubProps,
): KnownClub | undefined {
  const living = clubs.filter(({ id, gone }) => !gone && !isOnDevice(id));
  const namesakes = living.filter(({ name }) => name === club.name);
  const onlyNamesake = namesakes.length === 1 ? namesakes[0] : undefined;
  return living.find(({ id }) => id === known.club) ?? onlyNamesake;
}

/** Whether the result is in the club, and the way there if this browser knows it. */
function ClubFiling(props: findClubProps): ReactNode {
  const text = usePlayText().club;
  const { common } = useText();
  const { name, filing } = props.club;
  const club = findClub(useStore(knownClubs), props);
  return (
    <div className="row">
      <p role="status">{text[filing](name)}</p>
      {club && filing !== 'pending' && (
        <Link href={clubPath(club.id)} className="button">
          <Trophy />
          {common.openClub}
        </Link>
      )}
    </div>
  );
}

interface PlayingProps {
  readonly table: JoinedTable;
  readonly show: Show;
  readonly scene: Scene;
  readonly linkNotice: ReactNode;
  onPlayed(id: string): void;
}

const SLOW_MOVE_MS = 600;
const PARTING: readonly Phrase[] = ['thanks', 'well-played'];

export function Playing({ table, show, scene, linkNotice, onPlayed }: PlayingProps): ReactNode {
  const text = usePlayText();
  const { known, view, sent } = table;
  const [, navigate] = useLocation();
  const [isTalking, setIsTalking] = useState(false);
  const { complaint, send } = useRequest(useOnlineText().failures);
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

  const ending = (
    <>
      {view.rematch && <Notice>{text.play.rematchBegun}</Notice>}
      {view.club && <ClubFiling club={view.club} known={known} />}
      {view.seat !== null && <PhraseButtons known={known} among={PARTING} />}
    </>
  );
  const online: OnlineSlots = {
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
        online={online}
        lookBack={canLookBack && <LookBack id={known.id} finished />}
      />
      {isTalking && <TalkDialog table={table} onClose={() => setIsTalking(false)} />}
    </>
  );
}
