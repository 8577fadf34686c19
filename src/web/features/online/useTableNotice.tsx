import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useText } from '../../ui/text/useText.ts';
import { amendTable, knownTables } from './data/known-tables.ts';
import type { JoinedTable } from './data/useTable.ts';
import type { Picture } from './play/follower.ts';
import { useMoments } from './play/moments.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { overdueSeat, StandInButton, TakeBackButton } from './stand-in.tsx';
import { useOnlineText } from './text/useOnlineText.ts';
import { isSeatNews, type Show } from './useShow.ts';

/** Until the first trick is full, someone has yet to play their first card. */
function isOpening({ dealIndex, view, players }: Snapshot): boolean {
  return dealIndex === 0 && view.plays.length < players.length;
}

/** The most pressing news, as the table has room for only one notice. */
export function useTableNotice(table: JoinedTable, show: Show, picture: Picture): ReactNode {
  const text = usePlayText();
  const { links } = useOnlineText();
  const spell = useMoments();
  const isSaved = useStore(knownTables.saved);
  const { close } = useText().common;
  // A long notice can push the foot of the table off a small screen, so it can be put away.
  const [read, setRead] = useState('');
  const { known, view } = table;
  const own = view.seat === null ? undefined : view.seats[view.seat];
  const nameOf = (seat: Seat): string => view.seats[seat]?.name ?? '';
  const closer = (onClick: () => void): ReactNode => (
    <IconButton icon={X} label={close} onClick={onClick} />
  );

  if (view.phase === 'playing' && own?.standIn) {
    return <Notice action={<TakeBackButton table={table} />}>{text.play.botPlays}</Notice>;
  }
  const news = show.remarks.findLast(({ what }) => isSeatNews(what));
  if (news && isSeatNews(news.what)) {
    return <Notice>{text.play[news.what](nameOf(news.seat))}</Notice>;
  }
  const away = view.pace === 'live' ? overdueSeat(view) : undefined;
  if (away !== undefined) {
    const button = <StandInButton key={away} table={table} seat={away} />;
    return <Notice action={button}>{text.play.isAway(nameOf(away))}</Notice>;
  }
  const former = view.formerClub && isOpening(picture.scene.snapshot) ? view.formerClub : null;
  const deadline = own?.wait?.warned ? own.wait.standInFrom : null;
  const warning =
    deadline !== null &&
    (own?.presence === 'away' ? text.wait.overdue : text.wait.warning(spell(deadline)));
  const lasting = [former && text.club.former(former), warning].filter(Boolean).join(' ');
  if (lasting && lasting !== read)
    return <Notice action={closer(() => setRead(lasting))}>{lasting}</Notice>;
  if (own && view.host === view.seat && known.knowsOfHosting === false) {
    const noted = (): void => amendTable(known.id, { knowsOfHosting: true });
    return <Notice action={closer(noted)}>{text.play.nowHost}</Notice>;
  }
  if (picture.catchingUp === 'failed') {
    const button = <Button onClick={() => show.follower.retry()}>{text.missed.retry}</Button>;
    return <Notice action={button}>{text.missed.failed}</Notice>;
  }
  return isSaved || !known.token ? null : <Notice>{links.unsaved}</Notice>;
}
