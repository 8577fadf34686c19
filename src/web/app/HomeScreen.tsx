import './home.css';
import { useStore } from '@nanostores/react';
import {
  Download,
  Globe,
  History,
  Link2,
  NotebookPen,
  Plus,
  Save,
  Settings,
  Sunrise,
  Trophy,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GAME_IDS } from '../../games/list.ts';
import { isEditable, knownClubs } from '../features/club/data/known-clubs.ts';
import { knownTables } from '../features/online/data/known-tables.ts';
import { pads } from '../features/pad/pads.ts';
import { waitingResults } from '../features/pad/parcels.ts';
import { useOpenMatches } from '../features/solo/matches.ts';
import { clubPath, hasServer } from '../platform/addresses.ts';
import { isInstalled } from '../platform/device.ts';
import { isOnline, offlineUse, pendingUpdate } from '../platform/installing.ts';
import { Button } from '../ui/Button.tsx';
import { LanguageSwitch } from '../ui/forms/language.tsx';
import { Notice } from '../ui/messages.tsx';
import { Destination, ScreenTitle } from '../ui/Page.tsx';
import { StorageNote } from '../ui/StorageNote.tsx';
import { useText } from '../ui/text/useText.ts';
import { GameTile } from './GameTile.tsx';
import { OpenMatches } from './OpenMatches.tsx';

/** Short cuts to the club that was last opened. */
function LastClub(): ReactNode {
  const text = useText().home;
  const [club] = useStore(knownClubs);
  if (!club) return null;
  const path = clubPath(club.id);
  return (
    <div className="last-club">
      {isEditable(club) && !club.movedTo && (
        <Destination href={`${path}?add`} icon={Plus} title={text.addWinner} note={club.name} />
      )}
      <Destination href={path} icon={Trophy} title={club.name} note={text.clubsNote} />
    </div>
  );
}

function Friends(): ReactNode {
  const text = useText().home;
  if (hasServer()) {
    return <Destination href="/table" icon={Globe} title={text.friends} note={text.friendsNote} />;
  }
  return (
    <p className="panel destination out-of-reach">
      <Globe />
      <span>
        <strong>{text.friends}</strong> <span className="quiet">{text.friendsNoServer}</span>
      </span>
      <span />
    </p>
  );
}

/** The parts of the app besides play against bots. */
function Destinations(): ReactNode {
  const text = useText().home;
  const waiting = useStore(waitingResults);
  const padNote = waiting > 0 ? text.padWaiting(waiting) : text.padNote;
  return (
    <div className="destinations">
      <Friends />
      <Destination href="/pad" icon={NotebookPen} title={text.pad} note={padNote} />
      <Destination href="/clubs" icon={Users} title={text.clubs} note={text.clubsNote} />
      <Destination href="/history" icon={History} title={text.history} note={text.historyNote} />
    </div>
  );
}

function Tools(): ReactNode {
  const text = useText().home;
  return (
    <div className="home-tools">
      <Link href="/open" className="button">
        <Link2 />
        {text.openLink}
      </Link>
      {!isInstalled() && (
        <Link href="/install" className="button">
          <Download />
          {text.install}
        </Link>
      )}
      <Link href="/move" className="button">
        <Save />
        {text.move}
      </Link>
    </div>
  );
}

/** A newcomer has nothing to lose yet. */
function StorageWarning({ hasMatches }: { readonly hasMatches: boolean }): ReactNode {
  const kept = [useStore(knownTables).length, useStore(pads.records).size];
  return (hasMatches || kept.some((count) => count > 0)) && <StorageNote />;
}

function UpdateNotice(): ReactNode {
  const text = useText().home;
  const update = useStore(pendingUpdate);
  if (!update) return null;
  const button = <Button onClick={update}>{text.update}</Button>;
  return <Notice action={button}>{text.updateReady}</Notice>;
}

export function HomeScreen(): ReactNode {
  const text = useText();
  const [matches, removeMatch] = useOpenMatches();
  const isOffline = !useStore(isOnline);
  const worksOffline = useStore(offlineUse) === 'ready';
  return (
    <div className="page home stack">
      <header className="home-head">
        <ScreenTitle>Stikk</ScreenTitle>
        <Link href="/settings" className="button plain">
          <Settings />
          {text.settings.title}
        </Link>
        <p className="quiet">{text.home.tagline}</p>
      </header>
      <main className="stack" data-ready={matches !== null}>
        {/* Updating reloads the page, which would lose a match that is not saved. */}
        {matches?.every(({ saved }) => saved) && <UpdateNotice />}
        {isOffline && worksOffline && <Notice>{text.home.offline}</Notice>}
        <OpenMatches matches={matches ?? []} onRemove={removeMatch} />
        <div className="game-tiles">
          {GAME_IDS.map((game) => (
            <GameTile key={game} game={game} />
          ))}
        </div>
        <Destinations />
        <Destination
          href="/today"
          icon={Sunrise}
          title={text.home.today}
          note={text.home.todayNote}
        />
        <LastClub />
        <Tools />
        <StorageWarning hasMatches={Boolean(matches?.length)} />
      </main>
      <footer className="home-foot stack tight">
        <LanguageSwitch />
        <p>
          <Link href="/own-site" className="in-text">
            {text.home.ownSite}
          </Link>
        </p>
        <p className="quiet" aria-live="polite">
          {worksOffline && text.home.offlineReady}
        </p>
      </footer>
    </div>
  );
}
