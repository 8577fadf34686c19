import './home.css';
import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GAME_IDS } from '../../games/list.ts';
import { online } from '../pwa/online.ts';
import { pendingUpdate } from '../pwa/updates.ts';
import { LanguageSwitch } from '../settings/LanguageSwitch.tsx';
import { useOpenMatches } from '../solo/useOpenMatches.ts';
import { useText } from '../text/useText.ts';
import { Notice } from '../ui/Notice.tsx';
import { useObserved } from '../ui/observable.ts';
import { ScreenTitle } from '../ui/ScreenTitle.tsx';
import { Destinations, LastClub } from './Destinations.tsx';
import { GameTile } from './GameTile.tsx';
import { OpenMatches } from './OpenMatches.tsx';

function UpdateNotice(): ReactNode {
  const text = useText().home;
  const update = useObserved(pendingUpdate);
  if (!update) return null;
  const button = (
    <button type="button" className="button" onClick={update}>
      {text.update}
    </button>
  );
  return <Notice action={button}>{text.updateReady}</Notice>;
}

export function HomeScreen(): ReactNode {
  const text = useText();
  const [matches, removeMatch] = useOpenMatches();
  const isOnline = useObserved(online);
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
        {!isOnline && <Notice>{text.home.offline}</Notice>}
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
