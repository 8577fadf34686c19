import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { reissueSeat } from './data/seating.ts';
import type { JoinedTable } from './data/useTable.ts';
import { SeatList } from './seats.tsx';
import { PhraseButtons } from './signs.tsx';
import { mayStandIn, StandInButton } from './stand-in.tsx';
import { InviteLink, LinkWithCode, OwnLink } from './TableLinks.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface ReissueProps {
  readonly id: string;
  readonly name: string;
  onClose(): void;
}

function ReissueDialog({ id, name, onClose }: ReissueProps): ReactNode {
  const text = useOnlineText().links;
  const { complaint, send } = useRequest(useOnlineText().failures);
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
  readonly table: JoinedTable;
  onClose(): void;
}

/** The phrases, the people and the links. */
export function TalkDialog({ table, onClose }: Props): ReactNode {
  const { known, view } = table;
  const text = useOnlineText();
  const [reissuing, setReissuing] = useState<string | null>(null);

  function actionsFor(name: string, seat: Seat): ReactNode {
    return (
      <>
        {mayStandIn(view, seat) && <StandInButton table={table} seat={seat} />}
        {known.hostToken && seat !== view.seat && (
          <Button aria-label={text.links.reissueFor(name)} onClick={() => setReissuing(name)}>
            {text.links.reissue}
          </Button>
        )}
      </>
    );
  }

  if (reissuing !== null) {
    return <ReissueDialog id={known.id} name={reissuing} onClose={() => setReissuing(null)} />;
  }
  return (
    <Dialog title={text.seats.title} onClose={onClose}>
      {view.seat !== null && <PhraseButtons known={known} onSaid={onClose} />}
      <SeatList view={view} actionsFor={actionsFor} />
      {view.club?.filing === 'pending' && <p>{text.club.willFile(view.club.name)}</p>}
      <div>
        <OwnLink known={known} />
        <details>
          <summary>{text.links.inviteWatchers}</summary>
          <InviteLink id={known.id} hint={text.links.watchHint} />
        </details>
      </div>
    </Dialog>
  );
}
