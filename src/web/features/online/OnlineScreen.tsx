import './online.css';
import { type ReactNode, useEffect, useState } from 'react';
import type { TableView } from '../../../online/protocol.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page } from '../../ui/Page.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useLasting } from '../../ui/timing.ts';
import { NoTable, useArrival } from './arrival.tsx';
import { fetchNames } from './data/names.ts';
import { type JoinedTable, useTable } from './data/useTable.ts';
import { Lobby } from './Lobby.tsx';
import { useNotices } from './notices/useNotices.ts';
import { Playing } from './Playing.tsx';
import { usePlayText } from './play/text/usePlayText.ts';
import { useOwnFace } from './useOwnFace.ts';
import { useShow } from './useShow.ts';

const GRACE_MS = 1200;

/** What is wrong with the connection, or null. */
function useLinkNotice({ link, reconnect }: Pick<JoinedTable, 'link' | 'reconnect'>): ReactNode {
  const text = usePlayText().link;
  const isDown = useLasting(link !== 'live', GRACE_MS);
  if (link === 'replaced') {
    const button = <Button onClick={reconnect}>{text.useHere}</Button>;
    return <Notice action={button}>{text.replaced}</Notice>;
  }
  if (link === 'damaged') return <Notice>{text.damaged}</Notice>;
  return isDown ? <Notice>{link === 'busy' ? text.busy : text.lost}</Notice> : null;
}

/** A table keeps the name that its club had when it was made. */
function usePresentClub(id: string, view: TableView | null): TableView | null {
  const [name, setName] = useState<string | null>(null);
  const phase = view?.club && view.phase;
  useEffect(() => {
    if (phase) void fetchNames(id).then((reply) => reply.ok && setName(reply.value.club));
  }, [id, phase]);
  return view?.club && name ? { ...view, club: { ...view.club, name } } : view;
}

interface Props {
  readonly id: string;
  /** The match is over, and this browser had a seat. */
  onPlayed(id: string): void;
}

function OneTable({ id, onPlayed }: Props): ReactNode {
  const text = usePlayText();
  const { home } = useText();
  const show = useShow(id);
  const opening = useTable(id, show.hear);
  const linkNotice = useLinkNotice(opening);
  const { link } = opening;
  const view = usePresentClub(id, opening.view);
  const { picture } = show;
  useNotices(id, link === 'live');
  useOwnFace(opening.known, view, link === 'live');
  const arrival = useArrival(opening);

  if (link === 'no-table') return <NoTable id={id} />;
  if (!view || (view.snapshot && !picture)) {
    return (
      <Page title={home.friends}>{linkNotice ?? <p role="status">{text.link.opening}</p>}</Page>
    );
  }
  const table = { ...opening, view };
  return (
    <>
      {view.snapshot && picture ? (
        <Playing
          key={picture.take}
          table={table}
          show={show}
          picture={picture}
          onPlayed={onPlayed}
          linkNotice={linkNotice}
        />
      ) : (
        <Lobby table={table} linkNotice={linkNotice} />
      )}
      {arrival}
    </>
  );
}

/** Nothing of one table is carried into its rematch. */
export default function OnlineScreen(props: Props): ReactNode {
  return <OneTable key={props.id} {...props} />;
}
