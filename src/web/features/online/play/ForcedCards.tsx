import { type ReactNode, useState } from 'react';
import { changeSettings } from '../../../platform/settings.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { useRequest } from '../../../ui/requests.tsx';
import { command } from '../data/api.ts';
import type { JoinedTable } from '../data/useTable.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import { usePlayText } from './text/usePlayText.ts';

/** The setting to have one's own forced cards played. It belongs to the seat, on any device. */
export function ForcedCards({ table }: { readonly table: JoinedTable }): ReactNode {
  const text = usePlayText().forced;
  const { known, view } = table;
  const { busy, complaint, send } = useRequest(useOnlineText().failures);
  const [wanted, setWanted] = useState(false);

  function change(on: boolean): void {
    if (busy) return;
    setWanted(on);
    changeSettings({ playsForced: on });
    send(() => command(known.id, 'forced', known.token, { on }));
  }

  if (view.seat === null || view.phase === 'over') return null;
  return (
    <>
      <Toggle {...text} checked={busy ? wanted : view.playsForced} onChange={change} />
      {complaint}
    </>
  );
}
