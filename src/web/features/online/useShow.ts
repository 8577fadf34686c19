import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { Phrase, TableView } from '../../../online/protocol.ts';
import { useSettings } from '../../platform/settings.ts';
import { useDirector } from '../../table/motion.ts';
import type { Scene } from '../../table/scene.ts';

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

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** True when it is this seat's turn, which a chime tells as well if the player wants it. */
export function useTurnCall({ snapshot, seat, seats }: TableView, scene: Scene): boolean {
  const { sound } = useSettings();
  const isHidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const isAsked = seat !== null && Boolean(snapshot?.turn) && !seats[seat]?.standIn;
  // In sight, the call waits for the cards before it to be shown.
  const isCalled =
    isAsked && (isHidden || (scene.phase === 'live' && scene.snapshot.turn !== null));

  useEffect(() => {
    if (!sound) return;
    if (navigator.userActivation?.hasBeenActive) wakeAudio();
    window.addEventListener('click', wakeAudio);
    return () => window.removeEventListener('click', wakeAudio);
  }, [sound]);

  useEffect(() => {
    if (isCalled && sound) chime();
  }, [isCalled, sound]);
  return isCalled;
}

/** Something about a seat that is shown for a while: a phrase, or that its link is new. */
export interface Remark {
  readonly seat: Seat;
  readonly what: Phrase | 'reissued';
}

export interface Show {
  readonly scene: Scene | null;
  /** Grows when the screen must start afresh, as nothing on it holds any more. */
  readonly take: number;
  readonly remarks: readonly Remark[];
  hear(view: TableView, rewound: boolean): void;
  nextDeal(): void;
}

const PHRASE_MS = 5000;
const REISSUE_MS = 12_000;

function remarksIn(view: TableView, before: TableView): Remark[] {
  if (view.sequence <= before.sequence) return [];
  const reissues = view.seats.flatMap(({ reissued }, seat): Remark[] =>
    reissued > (before.seats[seat]?.reissued ?? 0) ? [{ seat, what: 'reissued' }] : [],
  );
  return view.said ? [...reissues, { seat: view.said.seat, what: view.said.phrase }] : reissues;
}

/** Turns the server's views into scenes and remarks. */
export function useShow(): Show {
  const [director, scene] = useDirector();
  const [take, setTake] = useState(0);
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);
  const last = useRef<TableView>(null);

  const hear = useCallback(
    (view: TableView, rewound: boolean): void => {
      const before = last.current;
      last.current = view;
      const { snapshot, seat, seats } = view;
      if (!snapshot) return;
      // After a restore, phrases and the like may have made up the table's count of events.
      const isSetBack = rewound || snapshot.sequence < (before?.snapshot?.sequence ?? 0);
      if (!before?.snapshot || isSetBack || seat !== before.seat) {
        setTake((count) => count + 1);
        director.restart(snapshot);
        return;
      }
      director.receive(snapshot, seat !== null && seats[seat]?.standIn);
      for (const remark of remarksIn(view, before)) {
        setRemarks((shown) => [...shown, remark]);
        const drop = (): void => setRemarks((shown) => shown.filter((other) => other !== remark));
        setTimeout(drop, remark.what === 'reissued' ? REISSUE_MS : PHRASE_MS);
      }
    },
    [director],
  );

  return { scene, take, remarks, hear, nextDeal: () => director.proceed() };
}
