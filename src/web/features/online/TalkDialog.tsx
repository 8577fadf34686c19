import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ClubLink } from './ClubLink.tsx';
import type { JoinedTable } from './data/useTable.ts';
import { NoticeSwitch } from './notices/NoticeOffer.tsx';
import { Remind } from './notices/Remind.tsx';
import { PaceNote } from './pace.tsx';
import { ForcedCards } from './play/ForcedCards.tsx';
import { usePlayText } from './play/text/usePlayText.ts';
import { SeatList } from './seats.tsx';
import { PhraseButtons } from './signs.tsx';
import { mayStandIn, StandInButton } from './stand-in.tsx';
import { InviteLink, OwnLink } from './TableLinks.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly table: JoinedTable;
  onClose(): void;
}

/** The phrases, the people and the links. */
export function TalkDialog({ table, onClose }: Props): ReactNode {
  const text = useOnlineText();
  const { saidToThoseHere } = usePlayText().play;
  const { known, view } = table;

  function standIn(seat: Seat): ReactNode {
    return mayStandIn(view, seat) && <StandInButton table={table} seat={seat} />;
  }

  return (
    <Dialog title={text.seats.title} onClose={onClose}>
      {view.seat !== null && <PhraseButtons known={known} onSaid={onClose} />}
      {view.seat !== null && view.pace === 'slow' && <p className="quiet">{saidToThoseHere}</p>}
      <SeatList table={table} below={standIn} />
      {view.seat !== null && <Remind id={known.id} view={view} />}
      {view.pace === 'slow' && <PaceNote pace={view.pace} />}
      <NoticeSwitch id={known.id} />
      <ForcedCards table={table} />
      {view.club && (
        <div className="row">
          {view.club.filing === 'pending' && <p>{text.club.willFile(view.club.name)}</p>}
          <ClubLink table={table} />
        </div>
      )}
      <div>
        <OwnLink table={table} />
        <details>
          <summary>{text.links.inviteWatchers}</summary>
          <InviteLink id={known.id} hint={text.links.watchHint} />
        </details>
      </div>
    </Dialog>
  );
}
