import { startTransition, useState } from 'react';
import type { Seat } from '../../engine/seats.ts';
import { currentSettings, type Speed } from '../platform/settings.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import { type Clock, Director, TIMING } from './director.ts';
import type { Scene } from './scene.ts';

/** A spot that cards travel from and to: the element with this `data-spot`. */
export type Spot = Seat | `pile-${Seat}` | 'stock' | 'aside';

/** Face-down cards on their way. */
export interface Flight {
  readonly from: Spot;
  readonly to: Spot;
  readonly count: number;
  /** Starts this many travel times late. */
  readonly lag?: number;
}

const PACE: Record<Speed, number> = { slow: 1.6, normal: 1, fast: 0.45 };
const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';
const STAGGER_MS = 40;

function atPace(milliseconds: number): number {
  return milliseconds * PACE[currentSettings().speed];
}

function wantsStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function boxOf(spot: Spot): DOMRect | undefined {
  return document.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
}

/** The transform that puts an element's centre on the centre of a box. */
function shiftTo(element: Element, box: DOMRect, scale: number): string {
  const own = element.getBoundingClientRect();
  const x = box.x + box.width / 2 - (own.x + own.width / 2);
  const y = box.y + box.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function timing(place: number, lag = 0): KeyframeAnimationOptions {
  const delay = atPace(place * STAGGER_MS + lag * TIMING.travel);
  return { duration: atPace(TIMING.travel), delay, easing: EASING, fill: 'backwards' };
}

/** Brings a card in from a seat or the stock, as number `place` of several. */
export function arrive(element: Element, from: Spot, place = 0, lag = 0): void {
  const box = boxOf(from);
  if (!box || wantsStillness()) return;
  const start = { transform: shiftTo(element, box, 0.5), opacity: 0 };
  element.animate([start, { opacity: 1, offset: 0.3 }, { transform: 'none' }], timing(place, lag));
}

/** Slides a card that was already in sight from where it lay. */
export function slideFrom(element: Element, box: DOMRect): void {
  if (wantsStillness()) return;
  const scale = box.width / element.getBoundingClientRect().width;
  element.animate([{ transform: shiftTo(element, box, scale) }, { transform: 'none' }], timing(0));
}

export function sweep(element: Element, to: Seat): void {
  const pile = boxOf(`pile-${to}`);
  const box = pile?.width ? pile : boxOf(to);
  if (!box || wantsStillness()) return;
  const end = { transform: shiftTo(element, box, 0.3), opacity: 0 };
  const duration = atPace(TIMING.sweep);
  element.animate([{ opacity: 1, offset: 0.6 }, end], {
    duration,
    easing: 'ease-in',
    fill: 'both',
  });
}

/** Sends card backs across `layer`, and removes them as they land. */
export function fly(layer: Element, { from, to, count, lag }: Flight): void {
  const start = boxOf(from);
  const end = boxOf(to);
  if (!start || !end || wantsStillness()) return;
  for (let place = 0; place < count; place++) {
    const back = layer.appendChild(document.createElement('div'));
    back.className = 'card-back';
    const path = [
      { transform: shiftTo(back, start, 1), opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { opacity: 1, offset: 0.85 },
      { transform: shiftTo(back, end, 0.7), opacity: 0 },
    ];
    const duration = atPace(TIMING.travel * 1.5);
    const flight = back.animate(path, { ...timing(place, lag), duration, easing: 'ease-in-out' });
    flight.onfinish = () => back.remove();
  }
}

/** Real time, at the speed that the player has chosen. */
export const PACED_CLOCK: Clock = { after, stopwatch };

/** Where nobody else waits, time stands still behind any dialog, so that nothing goes unseen. */
export const WATCHED_CLOCK: Clock = {
  stopwatch,
  after(milliseconds, then) {
    let cancel = (): void => {};
    const stopWatching = openDialogs.subscribe((count) => {
      cancel();
      if (count > 0) return;
      cancel = after(milliseconds, () => {
        stopWatching();
        // So the next scene is worked out in slices, between the frames of a card on its way.
        startTransition(then);
      });
    });
    return () => {
      stopWatching();
      cancel();
    };
  },
};

export function useDirector(): [Director, Scene | null] {
  const [scene, show] = useState<Scene | null>(null);
  const [director] = useState(() => new Director({ show, ...WATCHED_CLOCK }));
  return [director, scene];
}

function stopwatch(): () => number {
  // Unlike `performance.now`, this clock runs on while a phone sleeps.
  const start = Date.now();
  return () => Math.max(0, Date.now() - start) / atPace(1);
}

function after(milliseconds: number, then: () => void): () => void {
  const timer = setTimeout(then, atPace(milliseconds));
  return () => clearTimeout(timer);
}
