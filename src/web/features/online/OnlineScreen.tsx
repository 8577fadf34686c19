import './online.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page } from '../../ui/Page.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useLasting } from '../../ui/timing.ts';
import { amendTable } from './data/known-tables.ts';
import { acceptOffer, settleAsked, takeLinkFromAddress } from './data/seating.ts';
import { type JoinedTable, useTable } from './data/useTable.ts';
import { Lobby } from './Lobby.tsx';
import { Playing } from './Playing.tsx';
import { usePlayText } from './play/text/usePlayText.ts';
import { useOnlineText } from './text/useOnlineText.ts';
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

const RETRY_MS = 4000;

/** Takes up a personal link. It asks first if that would give up a seat that this browser has. */
function OfferedSeat({ table }: { readonly table: JoinedTable }): ReactNode {
  const text = useOnlineText().offer;
  const { id, offered, token, name } = table.known;
  const [agreedTo, setAgreedTo] = useState<string | null>(null);
  const [outdated, setOutdated] = useState(false);
  const isWanted = !token || agreedTo === offered?.token;

  useEffect(() => {
    if (!offered || !isWanted) return;
    const attempt = async (): Promise<void> => setOutdated(!(await acceptOffer(id, offered)));
    const timer = setInterval(attempt, RETRY_MS);
    attempt();
    return () => clearInterval(timer);
  }, [id, offered, isWanted]);

  if (outdated) {
    return (
      <Dialog title={text.outdated} onClose={() => setOutdated(false)}>
        <p>{token ? text.keptSeat : text.askHost}</p>
      </Dialog>
    );
  }
  if (!offered || isWanted || table.view.seat === null) return null;
  return (
    <Confirm
      title={text.question}
      action={text.change}
      onConfirm={() => setAgreedTo(offered.token)}
      onClose={() => amendTable(id, { offered: null })}
    >
      <p>{text.warning(name ?? '')}</p>
    </Confirm>
  );
}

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

interface Props {
  readonly id: string;
  /** The match is over, and this browser had a seat. */
  onPlayed(id: string): void;
}

export default function OnlineScreen({ id, onPlayed }: Props): ReactNode {
  const text = usePlayText();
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
          onPlayed={onPlayed}
          linkNotice={linkNotice}
        />
      ) : (
        <Lobby table={table} linkNotice={linkNotice} />
      )}
      <OfferedSeat table={table} />
    </>
  );
}
