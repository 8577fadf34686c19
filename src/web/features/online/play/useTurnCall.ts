import { useEffect, useRef, useSyncExternalStore } from 'react';
import type { TableView } from '../../../../online/protocol.ts';
import { useSettings } from '../../../platform/settings.ts';
import type { Picture } from './follower.ts';

const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.14;
const RING_S = 0.6;
const VOLUME = 0.12;

let audio: AudioContext | null = null;

/** Browsers allow sound only after a touch or a key. */
function wakeAudio(): void {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

function chime(): void {
  // Notes given to a sleeping context would all sound when it wakes.
  if (audio?.state !== 'running') return;
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_S);
  }
}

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
    if (!sound) return;
    if (navigator.userActivation?.hasBeenActive) wakeAudio();
    window.addEventListener('click', wakeAudio);
    return () => window.removeEventListener('click', wakeAudio);
  }, [sound]);

  useEffect(() => {
    if (!isCalled || !sound || chimedFor.current === decision) return;
    chimedFor.current = decision;
    chime();
  }, [isCalled, sound, decision]);
  return isCalled;
}
