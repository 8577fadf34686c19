// What happens when someone comes to a table by a link.
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { TableView } from '../../../online/protocol.ts';
import { tablePath, useFragment } from '../../platform/addresses.ts';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { checkHostToken, isHost, type SeenTable } from './data/hosting.ts';
import { amendTable, type Keys, knownTables } from './data/known-tables.ts';
import {
  type Acceptance,
  acceptOffer,
  clubCameFrom,
  forwardOffer,
  isCutShort,
  takeLinkFromAddress,
} from './data/links.ts';
import { followRematches, pathWithKeys, settleAsked } from './data/seating.ts';
import type { JoinedTable } from './data/useTable.ts';
import { OwnSeatChoice } from './seat-dialogs.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

const RETRY_MS = 4000;

export function NewTableLink(): ReactNode {
  const text = useOnlineText();
  return (
    <p>
      <Link href="/table" className="button primary">
        {text.create.submit}
      </Link>
    </p>
  );
}

export function NoTable({ id }: { readonly id: string }): ReactNode {
  const { noTable, offer } = useOnlineText();
  if (isCutShort(id)) {
    return (
      <Page title={offer.cutShort}>
        <p>{offer.askAgain}</p>
      </Page>
    );
  }
  return (
    <Page title={noTable.title}>
      <p>{noTable.advice}</p>
      <NewTableLink />
    </Page>
  );
}

interface OfferProps {
  readonly table: SeenTable;
  readonly offered: Keys;
  onSettled(outcome: Acceptance): void;
}

/** Takes up a link's keys. It asks first if that would give up a seat that this browser has. */
function Offer({ table: { known, view }, offered, onSettled }: OfferProps): ReactNode {
  const text = useOnlineText().offer;
  const [, navigate] = useLocation();
  const [isAgreed, setIsAgreed] = useState(false);
  const [rematch, setRematch] = useState(view.rematch);
  const { id, token } = known;
  const isOtherSeat = Boolean(token && offered.token && token !== offered.token);
  const ownName = view.seats[view.seat ?? -1]?.name ?? null;
  const mustAsk = isOtherSeat && !isAgreed && !rematch;

  async function goOn(to: string): Promise<void> {
    const latest = await forwardOffer(id, to);
    if (!latest.ok) return;
    const { value } = latest;
    const path = knownTables.saved.get() ? tablePath(value) : pathWithKeys(value, offered);
    if (value === id) setRematch(null);
    else navigate(path, { replace: true });
  }

  const attempt = useEffectEvent(async (to: string | null) => {
    // A page that nobody looks at must not take a seat from its bot.
    if (document.hidden) return;
    if (to) await goOn(to);
    else onSettled(await acceptOffer(id, offered, ownName));
  });

  useEffect(() => {
    if (mustAsk) return;
    const timer = setInterval(() => attempt(rematch), RETRY_MS);
    attempt(rematch);
    return () => clearInterval(timer);
  }, [mustAsk, rematch]);

  if (!mustAsk || view.seat === null) return null;
  return (
    <Confirm
      title={text.question}
      action={text.change}
      onConfirm={() => setIsAgreed(true)}
      onClose={() => amendTable(id, { offered: null })}
    >
      <p>{text.warning(ownName ?? '')}</p>
    </Confirm>
  );
}

type Outcome = Acceptance | 'cut' | 'host-cut';

interface OutcomeProps {
  readonly table: SeenTable;
  readonly outcome: Outcome | null;
  onClose(): void;
}

/** Says what became of a link, unless the table shows it. */
function LinkOutcome({ table, outcome, onClose }: OutcomeProps): ReactNode {
  const text = useOnlineText().offer;
  const hasSeat = Boolean(table.known.token);

  function told(title: string, ...lines: string[]): ReactNode {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>{lines.join(' ')}</p>
      </Dialog>
    );
  }

  switch (outcome) {
    case 'cut':
      return told(text.cutShort, text.askAgain, hasSeat ? text.keptSeat : '');
    case 'host-cut': {
      const isMissed = table.view.host === null && !isHost(table) && !table.known.offered;
      return isMissed && told(text.cutShort, text.hostPartMissing, text.askAgain);
    }
    case 'outdated':
      return told(text.outdated, text.whyOutdated, hasSeat ? text.keptSeat : text.askHost);
    case 'host-outdated':
      return told(text.hostOutdated, text.askOperator);
    case 'hosting':
      return (
        <Dialog title={text.hosting} onClose={onClose}>
          <p>{text.hostingAbout}</p>
          {!hasSeat && <OwnSeatChoice table={table} onDone={onClose} />}
        </Dialog>
      );
    default:
      return null;
  }
}

type Opening = Pick<JoinedTable, 'known' | 'link'> & { readonly view: TableView | null };

/** Settles the keys that this browser has no answer for. */
function useKeyChecks({ known, view, link }: Opening): void {
  const { id, token, hostToken, offered } = known;
  const isLive = link === 'live';
  // A notice or a reminder may lead to a rematch that began while this browser was closed.
  const mayBeRematch = Boolean(view?.snapshot) && !token && !offered;
  useEffect(() => {
    if (isLive && mayBeRematch) void followRematches();
  }, [isLive, mayBeRematch]);

  // A seat that was asked for shows as a new name, even if the reply is lost.
  const names = view?.seats.map(({ name }) => name).join();
  useEffect(() => {
    if (isLive && names && !document.hidden) settleAsked(id);
  }, [id, isLive, names]);

  const countingToken = view?.host === null ? hostToken : null;
  useEffect(() => {
    if (isLive && countingToken) checkHostToken(id, countingToken);
  }, [id, isLive, countingToken]);
}

/** Takes the keys from the address, and gives the dialog that they call for, if any. */
export function useArrival(opening: Opening): ReactNode {
  const { known, view } = opening;
  const { id, token, offered } = known;
  const fragment = useFragment();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useKeyChecks(opening);

  useEffect(() => {
    const keys = fragment.text ? takeLinkFromAddress(id) : null;
    if (keys) setOutcome(keys.cutAt && (keys.token ? 'host-cut' : 'cut'));
  }, [id, fragment]);

  useEffect(() => {
    const club = clubCameFrom();
    if (club && token) amendTable(id, { club });
  }, [id, token]);

  function settled(how: Acceptance): void {
    if (how !== 'seated' && how !== 'unanswered') setOutcome(how);
  }

  if (!view) return null;
  const table = { known, view };
  return (
    <>
      {offered && (
        <Offer
          key={pathWithKeys(id, offered)}
          table={table}
          offered={offered}
          onSettled={settled}
        />
      )}
      <LinkOutcome table={table} outcome={outcome} onClose={() => setOutcome(null)} />
    </>
  );
}
