import './home.css';
import { useStore } from '@nanostores/react';
import { Globe, History, NotebookPen, Plus, Settings, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GAME_IDS } from '../../games/list.ts';
import { knownClubs } from '../features/club/data/known-clubs.ts';
import { waitingResults } from '../features/pad/outbox.ts';
import { useOpenMatches } from '../features/solo/matches.ts';
import { clubPath } from '../platform/addresses.ts';
import { isOnline, pendingUpdate } from '../platform/installing.ts';
import { Button } from '../ui/Button.tsx';
import { LanguageSwitch } from '../ui/forms/settings.tsx';
import { Notice } from '../ui/messages.tsx';
import { Destination, ScreenTitle } from '../ui/Page.tsx';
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
      {club.editKey && (
        <Destination href={`${path}?add`} icon={Plus} title={text.addWinner} note={club.name} />
      )}
      <Destination href={path} icon={Trophy} title={club.name} note={text.clubsNote} />
    </div>
  );
}

/** The parts of the app besides play against bots. */
function Destinations(): ReactNode {
  const text = useText().home;
  const waiting = useStore(waitingResults);
  const padNote = waiting > 0 ? text.padWaiting(waiting) : text.padNote;
  return (
    <div className="destinations">
      <Destination href="/table" icon={Globe} title={text.friends} note={text.friendsNote} />
      <Destination href="/pad" icon={NotebookPen} title={text.pad} note={padNote} />
      <Destination href="/clubs" icon={Users} title={text.clubs} note={text.clubsNote} />
      <Destination href="/history" icon={History} title={text.history} note={text.historyNote} />
    </div>
  );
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
        {isOffline && <Notice>{text.home.offline}</Notice>}
        <OpenMatches matches={matches ?? []} onRemove={removeMatch} />
        <div className="game-tiles">
          {GAME_IDS.map((game) => (
            <GameTile key={game} game={game} />
          ))}
        </div>
        <Destinations />
        <LastClub />
      </main>
      <footer className="home-foot">
        <LanguageSwitch />
      </footer>
    </div>
  );
}
