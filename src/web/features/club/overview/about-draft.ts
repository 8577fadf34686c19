import { useStore } from '@nanostores/react';
import { localStore, versioned } from '../../../platform/local-store.ts';

interface AboutDraft {
  /** The club's text when the writing began. */
  readonly base: string;
  readonly typed: string;
}

function checkDraft(stored: unknown): AboutDraft | null {
  const { base, typed } = Object(stored);
  return typeof base === 'string' && typeof typed === 'string' ? { base, typed } : null;
}

/** By club. Stored, so that neither a failed save nor a reload costs what was typed. */
export const aboutDrafts = localStore('stikk.about.', versioned(1, 'draft', checkDraft));

export function useAboutDraft(club: string): AboutDraft | undefined {
  return useStore(aboutDrafts.records).get(club)?.value;
}
