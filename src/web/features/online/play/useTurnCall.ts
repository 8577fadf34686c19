import { useEffect, useRef, useSyncExternalStore } from 'react';
import type { TableView } from '../../../../online/protocol.ts';
import { useSettings } from '../../../platform/settings.ts';
import { soundTune } from '../../../platform/sound.ts';
import type { Picture } from './follower.ts';

const CHIME = [659, 880];

export function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** True when it is this seat's turn, which a chime tells as well if the player wants it. */
export function useTurnCall({ snapshot, seat, seats }: TableView, picture: Picture): boolean {
  const { sound } = useSettings();
  const isHidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const isAsked = seat !== null && Boolean(snapshot?.turn) && !seats[seat]?.standIn;
  const { phase, snapshot: shown } = picture.scene;
  const isCovered = isHidden || picture.isPast || picture.owesSheet || phase === 'scoring';
  // With the table in sight, the call waits for the cards before it to be shown.
  const isCalled = isAsked && (isCovered || (phase === 'live' && shown.turn !== null));
  const decision = snapshot?.decision;
  const chimedFor = useRef<number>(undefined);

  useEffect(() => {
    if (!isCalled || !sound || chimedFor.current === decision) return;
    chimedFor.current = decision;
    soundTune(CHIME);
  }, [isCalled, sound, decision]);
  return isCalled;
}
