import { type PointerEvent, useRef } from 'react';

/** A finger that moves less than this is tapping, however unsteadily. */
const TREMOR_PX = 18;
/** Beyond this a browser may send no click, so the tap is reported from here. */
const CLICK_SLOP_PX = 6;
/** A card is thrown once it has risen this share of its height, or less at the speed of a flick. */
const THROW = 0.7;
const FLICK = { rise: 0.35, pxPerMs: 0.5 };

type Gesture = 'tap' | 'throw' | 'put-back';

interface Path {
  /** From the start, at the farthest. */
  readonly reach: number;
  /** At the end, as a share of the card's height. */
  readonly rise: number;
  /** Upwards, at the end. */
  readonly pxPerMs: number;
}

function gestureOf({ reach, rise, pxPerMs }: Path): Gesture {
  if (reach < TREMOR_PX) return 'tap';
  const isFlick = rise >= FLICK.rise && pxPerMs >= FLICK.pxPerMs;
  return isFlick || rise >= THROW ? 'throw' : 'put-back';
}

interface Grip {
  readonly pointer: number;
  readonly x: number;
  readonly y: number;
  reach: number;
  /** Where the pointer has lately been, the oldest first. */
  trail: { readonly y: number; readonly at: number }[];
}

const TRAIL_MS = 120;

type CardEvent = PointerEvent<HTMLElement>;

export interface Dragging {
  /** True if the click that is being handled only ends a drag. */
  endsDrag(): boolean;
  onPointerDown(event: CardEvent): void;
  onPointerMove(event: CardEvent): void;
  onPointerUp(event: CardEvent): void;
  onLostPointerCapture(event: CardEvent): void;
}

/** For one card, which follows the pointer without React drawing anything. A firm tap clicks. */
export function useDrag(onEnd: (gesture: 'tap' | 'throw', from: DOMRect) => void): Dragging {
  const grip = useRef<Grip | null>(null);
  const wasDrag = useRef(false);

  function follow({ currentTarget, clientX, clientY, timeStamp }: CardEvent, held: Grip): void {
    const [x, y] = [clientX - held.x, clientY - held.y];
    held.reach = Math.max(held.reach, Math.hypot(x, y));
    const recent = held.trail.filter(({ at }) => timeStamp - at < TRAIL_MS);
    held.trail = [...recent, { y: clientY, at: timeStamp }];
    if (held.reach < TREMOR_PX) return;
    currentTarget.dataset.dragged = 'true';
    currentTarget.style.transform = `translate(${x}px, ${y}px)`;
  }

  return {
    endsDrag: () => wasDrag.current,
    onPointerDown(event) {
      wasDrag.current = false;
      if (event.button !== 0 || !event.isPrimary) return;
      const { pointerId: pointer, clientX: x, clientY: y, timeStamp: at } = event;
      grip.current = { pointer, x, y, reach: 0, trail: [{ y, at }] };
      event.currentTarget.setPointerCapture(pointer);
    },
    onPointerMove(event) {
      if (grip.current?.pointer === event.pointerId) follow(event, grip.current);
    },
    onPointerUp(event) {
      const held = grip.current;
      if (held?.pointer !== event.pointerId) return;
      follow(event, held);
      const { currentTarget: card, clientY, timeStamp } = event;
      const [earlier = { y: clientY, at: timeStamp }] = held.trail;
      const gesture = gestureOf({
        reach: held.reach,
        rise: (held.y - clientY) / card.offsetHeight,
        pxPerMs: (earlier.y - clientY) / Math.max(1, timeStamp - earlier.at),
      });
      wasDrag.current = held.reach > CLICK_SLOP_PX;
      if (wasDrag.current && gesture !== 'put-back') onEnd(gesture, card.getBoundingClientRect());
    },
    onLostPointerCapture({ currentTarget }) {
      grip.current = null;
      delete currentTarget.dataset.dragged;
      currentTarget.style.transform = '';
    },
  };
}
