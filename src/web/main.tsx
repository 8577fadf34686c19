import './styles/base.css';
import './styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { watchForUpdates } from './pwa/updates.ts';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no element for the app');

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
watchForUpdates();
