// Every sound is made here as it is needed, from noise and a few sine waves.
import { currentSettings } from './settings.ts';

/** Pitches in hertz, struck one after another. */
export type Tune = readonly number[];

interface Rustle {
  readonly seconds: number;
  /** How long it takes to swell, which is all that tells a snap from a sweep. */
  readonly attack: number;
  /** The pitch of the noise, at its start and at its end. */
  readonly hertz: readonly [number, number];
  readonly volume: number;
}

const SNAP: Rustle = { seconds: 0.07, attack: 0.003, hertz: [2600, 1100], volume: 0.45 };
/** The table under the card. */
const THUD: Rustle = { seconds: 0.09, attack: 0.004, hertz: [260, 140], volume: 0.9 };
const SWEEP: Rustle = { seconds: 0.34, attack: 0.16, hertz: [900, 2600], volume: 0.14 };
const CARDS_HEARD_DEALT = 9;
const DEALING_GAP_S = 0.075;

const NOTE_GAP_S = 0.15;
const RING_S = 1.1;
/** A struck wooden bar: its pitch, and one overtone that dies away sooner. */
const PARTIALS = [
  { ratio: 1, volume: 0.09, share: 1 },
  { ratio: 4, volume: 0.015, share: 0.25 },
];
const SILENCE = 0.0001;
const BUZZ_MS = 25;

let audio: AudioContext | null = null;
let noise: AudioBuffer | null = null;
let isTouched = navigator.userActivation?.hasBeenActive ?? false;

/** Browsers allow sound and vibration only after a touch or a key. */
function wake(): void {
  isTouched = true;
  if (currentSettings().muted || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** For as long as a table is shown. Returns a function that lets the speaker rest. */
export function allowSound(): () => void {
  if (isTouched || navigator.userActivation?.hasBeenActive) wake();
  for (const type of ['click', 'pointerup', 'keydown']) window.addEventListener(type, wake);
  return () => {
    for (const type of ['click', 'pointerup', 'keydown']) window.removeEventListener(type, wake);
    audio?.suspend().catch(() => {});
  };
}

/** Sounds given to a sleeping context would all come when it wakes. */
function speaker(): AudioContext | null {
  return audio?.state === 'running' && !currentSettings().muted ? audio : null;
}

function swell(context: AudioContext, start: number, shape: Omit<Rustle, 'hertz'>): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start).linearRampToValueAtTime(shape.volume, start + shape.attack);
  node.gain.exponentialRampToValueAtTime(SILENCE, start + shape.seconds);
  node.connect(context.destination);
  return node;
}

function noiseFor({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    new Float32Array(sampleRate).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function rustle(shape: Rustle, delay = 0): void {
  const context = speaker();
  if (!context) return;
  noise ??= noiseFor(context);
  const start = context.currentTime + delay;
  const [from, to] = shape.hertz;
  const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + shape.seconds);
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source.connect(filter).connect(swell(context, start, shape));
  // Another stretch of the noise each time, so that no two cards sound quite alike.
  source.start(start, Math.random() / 2, shape.seconds);
}

export function soundCard(delay: number): void {
  rustle(SNAP, delay);
  rustle(THUD, delay);
}

export function soundSweep(): void {
  rustle(SWEEP);
}

export function soundDealing(): void {
  const shape = { ...SNAP, volume: SNAP.volume / 2 };
  for (let card = 0; card < CARDS_HEARD_DEALT; card++) rustle(shape, card * DEALING_GAP_S);
}

export function soundTune(tune: Tune, delay = 0): void {
  const context = speaker();
  if (!context) return;
  for (const [place, pitch] of tune.entries()) {
    const start = context.currentTime + delay + place * NOTE_GAP_S;
    for (const { ratio, volume, share } of PARTIALS) {
      const seconds = RING_S * share;
      const tone = new OscillatorNode(context, { frequency: pitch * ratio });
      tone.connect(swell(context, start, { seconds, attack: 0.008, volume }));
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}

export function canVibrate(): boolean {
  return 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;
}

export function vibrate(): void {
  if (isTouched && canVibrate() && currentSettings().vibrates) navigator.vibrate(BUZZ_MS);
}
