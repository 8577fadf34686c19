import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/print.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './app/App.tsx';
import { watchOutbox } from './features/pad/watch-outbox.ts';
import { webGame } from './games/list.ts';
import { mendAddress } from './platform/addresses.ts';
import { watchHistory } from './platform/back.ts';
import { watchForUpdates } from './platform/installing.ts';
import { ROUTING } from './platform/router.ts';
import { ignoreStrayTaps } from './platform/stray-taps.ts';
import { wakeReactOnReturn } from './platform/wake-react.ts';
import { GameUis } from './table/game-ui.ts';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no element for the app');

mendAddress();
watchHistory();
ignoreStrayTaps();
wakeReactOnReturn();
createRoot(root).render(
  <StrictMode>
    <GameUis value={webGame}>
      <Router {...ROUTING}>
        <App />
      </Router>
    </GameUis>
  </StrictMode>,
);
watchForUpdates();
watchOutbox();
