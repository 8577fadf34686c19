import './online.css';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useText } from '../text/useText.ts';
import { Page } from '../ui/Page.tsx';
import { Lobby } from './lobby/Lobby.tsx';
import { OfferedSeat } from './OfferedSeat.tsx';
import { Playing } from './play/Playing.tsx';
import { useShow } from './play/useShow.ts';
import { settleAsked, takeLinkFromAddress } from './seating.ts';
import { useOnlineText } from './text/useOnlineText.ts';
import { useLinkNotice } from './useLinkNotice.tsx';
import { useTable } from './useTable.ts';

function NoTable(): ReactNode {
  const text = useOnlineText();
  return (
    <Page title={text.noTable.title}>
      <p>{text.noTable.advice}</p>
      <p>
        <Link href="/table" className="button primary">
          {text.create.submit}
        </Link>
      </p>
    </Page>
  );
}

export default function OnlineScreen({ id }: { readonly id: string }): ReactNode {
  const text = useOnlineText();
  const { home } = useText();
  const show = useShow();
  const opening = useTable(id, show.hear);
  const linkNotice = useLinkNotice(opening);
  const { view, link } = opening;

  useEffect(() => {
    const take = (): void => takeLinkFromAddress(id);
    take();
    window.addEventListener('hashchange', take);
    return () => window.removeEventListener('hashchange', take);
  }, [id]);

  // Also when play starts, which takes away the form that would have asked again.
  const phase = view?.phase;
  useEffect(() => {
    if (link === 'live' && phase) settleAsked(id);
  }, [id, link, phase]);

  if (link === 'no-table') return <NoTable />;
  if (!view) {
    return (
      <Page title={home.friends}>{linkNotice ?? <p role="status">{text.link.opening}</p>}</Page>
    );
  }
  const table = { ...opening, view };
  return (
    <>
      {view.snapshot && show.scene ? (
        <Playing
          key={show.take}
          table={table}
          show={show}
          scene={show.scene}
          linkNotice={linkNotice}
        />
      ) : (
        <Lobby table={table} linkNotice={linkNotice} />
      )}
      <OfferedSeat table={table} />
    </>
  );
}
