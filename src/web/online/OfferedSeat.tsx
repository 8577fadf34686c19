import { type ReactNode, useEffect, useState } from 'react';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { amendTable } from './known-tables.ts';
import { acceptOffer } from './seating.ts';
import { useOnlineText } from './text/useOnlineText.ts';
import type { OnlineTable } from './useTable.ts';

const RETRY_MS = 4000;

/** Takes up a personal link. It asks first if that would give up a seat that this browser has. */
export function OfferedSeat({ table }: { readonly table: OnlineTable }): ReactNode {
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
