import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SeatList } from '../SeatList.tsx';
import { reissueSeat } from '../seating.ts';
import { Invitation, LinkWithCode, OwnLink } from '../TableLinks.tsx';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useRequest } from '../useRequest.tsx';
import type { OnlineTable } from '../useTable.ts';
import { Phrases } from './Phrases.tsx';
import { mayStandIn, StandInButton } from './StandIn.tsx';

interface ReissueProps {
  readonly id: string;
  readonly name: string;
  onClose(): void;
}

function ReissueDialog({ id, name, onClose }: ReissueProps): ReactNode {
  const text = useOnlineText().links;
  const { complaint, send } = useRequest();
  const [url, setUrl] = useState<string | null>(null);
  if (url) {
    return (
      <Dialog title={text.reissueFor(name)} onClose={onClose}>
        <LinkWithCode label={text.personal} hint={text.reissuedHint(name)} url={url} />
      </Dialog>
    );
  }
  return (
    <Confirm
      title={text.reissueFor(name)}
      action={text.reissueAction}
      onConfirm={() => send(() => reissueSeat(id, name), setUrl)}
      onClose={onClose}
    >
      <p>{text.reissueWarning(name)}</p>
      {complaint}
    </Confirm>
  );
}

interface Props {
  readonly table: OnlineTable;
  onClose(): void;
}

/** The phrases, the people and the links. */
export function TableDialog({ table: { known, view }, onClose }: Props): ReactNode {
  const text = useOnlineText();
  const [reissuing, setReissuing] = useState<string | null>(null);

  function actionsFor(name: string, seat: Seat): ReactNode {
    return (
      <>
        {mayStandIn(view, seat) && <StandInButton known={known} seat={seat} />}
        {known.hostToken && seat !== view.seat && (
          <button
            type="button"
            className="button"
            aria-label={text.links.reissueFor(name)}
            onClick={() => setReissuing(name)}
          >
            {text.links.reissue}
          </button>
        )}
      </>
    );
  }

  if (reissuing !== null) {
    return <ReissueDialog id={known.id} name={reissuing} onClose={() => setReissuing(null)} />;
  }
  return (
    <Dialog title={text.seats.title} onClose={onClose}>
      {view.seat !== null && <Phrases known={known} onSaid={onClose} />}
      <SeatList view={view} actionsFor={actionsFor} />
      {view.club?.filing === 'pending' && <p>{text.club.willFile(view.club.name)}</p>}
      <div>
        <OwnLink known={known} />
        <details>
          <summary>{text.links.inviteWatchers}</summary>
          <Invitation id={known.id} hint={text.links.watchHint} />
        </details>
      </div>
    </Dialog>
  );
}
