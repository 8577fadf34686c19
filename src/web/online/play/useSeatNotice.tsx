import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useObserved } from '../../ui/observable.ts';
import { tablesSaved } from '../known-tables.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import type { OnlineTable } from '../useTable.ts';
import { mayStandIn, StandInButton } from './StandIn.tsx';
import type { Remark } from './useShow.ts';

/** The most pressing news of the seats, as the table has room for only one notice. */
export function useSeatNotice({ known, view }: OnlineTable, remarks: readonly Remark[]): ReactNode {
  const text = useOnlineText();
  const isSaved = useObserved(tablesSaved);
  const nameOf = (seat: Seat): string => view.seats[seat]?.name ?? '';

  if (view.phase === 'playing' && view.seat !== null && view.seats[view.seat]?.standIn) {
    return (
      <Notice action={<StandInButton known={known} seat={null} />}>{text.play.botPlays}</Notice>
    );
  }
  const reissue = remarks.findLast(({ what }) => what === 'reissued');
  if (reissue) return <Notice>{text.play.reissued(nameOf(reissue.seat))}</Notice>;
  const missed = view.snapshot?.toAct.find((seat) => mayStandIn(view, seat));
  if (missed !== undefined) {
    const button = <StandInButton key={missed} known={known} seat={missed} />;
    return <Notice action={button}>{text.play.isAway(nameOf(missed))}</Notice>;
  }
  return isSaved || !known.token ? null : <Notice>{text.links.unsaved}</Notice>;
}
