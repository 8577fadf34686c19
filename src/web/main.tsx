import './styles/base.css';
import './styles/controls.css';
import './styles/print.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { watchOutbox } from './pad/outbox.ts';
import { watchForUpdates } from './pwa/updates.ts';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no element for the app');

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
watchForUpdates();
watchOutbox();
