import './pad.css';
import './follow.css';
import { ChevronLeft, Maximize, Minimize } from 'lucide-react';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Link, useLocation } from 'wouter';
import { type FollowedPad, readLivePad, rematchAmong } from '../../../club/pad/live.ts';
import { type Pad, standingOf } from '../../../club/pad/pad.ts';
import { clubPath } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { Alert, Notice } from '../../ui/messages.tsx';
import { Page, ScreenTitle } from '../../ui/Page.tsx';
import { messageFor } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { followingPath, useUnderWay } from '../club/data/under-way.ts';
import { usePolled } from '../club/data/usePolled.ts';
import { useAgo } from '../club/text/ago.ts';
import { useClubText } from '../club/text/useClubText.ts';
import { useWakeLock } from './awake.ts';
import { Board } from './Board.tsx';
import { useLiveText } from './live-text.ts';
import { usePadText } from './text.ts';

const EVERY_MS = 1000;
/** The winner stays on the screen this long after a rematch is known of. */
const WINNER_SHOWN_MS = 15_000;
/** A screen that is left on is let go dark once the pad has been silent this long. */
const AWAKE_FOR_MS = 3 * 3_600_000;

function onFullScreen(notify: () => void): () => void {
  document.addEventListener('fullscreenchange', notify);
  return () => document.removeEventListener('fullscreenchange', notify);
}

function FullScreen(): ReactNode {
  const text = useLiveText();
  const isFull = useSyncExternalStore(onFullScreen, () => Boolean(document.fullscreenElement));
  if (!document.fullscreenEnabled) return null;

  function toggle(): void {
    const change = isFull
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => {}); // The button stays as it was, which says enough.
  }
  return (
    <Button kind="plain full-screen" onClick={toggle}>
      {isFull ? <Minimize /> : <Maximize />}
      {isFull ? text.leaveFullScreen : text.fullScreen}
    </Button>
  );
}

/** Goes on to the same players' next match, as nobody is at a television to do it. */
function Rematch({ club, after }: { readonly club: string; readonly after: Pad }): ReactNode {
  const text = useLiveText();
  const [, navigate] = useLocation();
  const next = rematchAmong(useUnderWay(club).value?.pads ?? [], after);
  const path = next && followingPath(club, next.id);

  useEffect(() => {
    if (!path) return undefined;
    const timer = setTimeout(navigate, WINNER_SHOWN_MS, path, { replace: true });
    return () => clearTimeout(timer);
  }, [path, navigate]);

  if (!path) return null;
  const link = (
    <Link href={path} replace className="button primary">
      {text.rematch}
    </Link>
  );
  return <Notice action={link}>{text.rematchComing}</Notice>;
}

interface Props {
  readonly club: string;
  readonly id: string;
}

/** A club's score pad, read-only and live. */
export default function FollowScreen({ club, id }: Props): ReactNode {
  const text = useLiveText();
  const clubText = useClubText();
  const { title } = usePadText();
  const { common, problems } = useText();
  const { games } = useWords();
  const figures = useFigures();
  const ago = useAgo();
  const path = `/pads/${encodeURIComponent(id)}`;
  const { value, failure } = usePolled<FollowedPad>(club, path, EVERY_MS);
  const pad = value?.pad ? readLivePad(value.pad) : null;
  const heardAt = value?.heardAt ?? value?.now ?? 0;
  const silentMs = (value?.now ?? 0) - heardAt;
  const awake = useWakeLock(pad !== null && silentMs < AWAKE_FOR_MS);
  // Players who delete a pad and start over are followed too.
  const [lastSeen, setLastSeen] = useState(pad);
  if (pad && lastSeen?.players.join() !== pad.players.join()) setLastSeen(pad);

  if (!value || !pad) {
    const absence = value?.pad ? problems['newer-match'].advice : text.gone;
    return (
      <Page title={title}>
        {!value && failure && <Alert>{messageFor(failure, clubText.failures)}</Alert>}
        <p role="status">{value ? absence : !failure && clubText.common.loading}</p>
        {value && lastSeen && <Rematch club={club} after={lastSeen} />}
        <p>
          <Link href={clubPath(club)} className="button">
            {common.openClub}
          </Link>
        </p>
      </Page>
    );
  }

  const standing = standingOf(pad);
  return (
    <main className="following on-felt">
      <header>
        <Link href={clubPath(club)} className="button plain">
          <ChevronLeft />
          <span>{value.clubName}</span>
        </Link>
        <ScreenTitle title={`${games[pad.game]} – ${value.clubName}`}>
          {games[pad.game]}
        </ScreenTitle>
        <FullScreen />
      </header>
      {failure && <Notice>{text.lost(figures.dayAndTime(heardAt))}</Notice>}
      {standing.winners && <Rematch club={club} after={pad} />}
      <Board pad={pad} standing={standing} />
      <p className="quiet last-heard">
        {!failure && text.heard(ago(silentMs))} {!awake && text.mayGoDark}
      </p>
    </main>
  );
}
