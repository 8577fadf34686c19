// The second half of a double tap must not press what the first half brought to that place.

/** How long after a control has left a tap may still be meant for it. */
const LINGER_MS = 600;
/** How far apart the two halves may land, and how finely that area is looked over. */
const REACH_PX = 40;
const GRID = [-1, -0.5, 0, 0.5, 1].map((share) => share * REACH_PX);
/** A browser gives a tap that just misses to the nearest control. */
const SLACK_PX = 8;
/** A control may stay while the server answers, and be tapped again just as it leaves. */
const WATCH_MS = 20_000;
const WATCH_EVERY_MS = 50;

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="button"]';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  readonly caption: string | null;
  /** Where the controls around it stood. */
  readonly neighbours: ReadonlyMap<Element, DOMRect>;
  /** The moment of the tap, and then the moment that its control left. */
  at: number;
}

function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest('label') ?? target.closest(CONTROLS);
}

function controlAt(x: number, y: number): Element | null {
  return controlOf(document.elementFromPoint(x, y));
}

/** React may keep a button and give it another job. Its words tell, though a count may change. */
function captionOf(control: Element | null): string | null {
  if (!control?.matches('button, a')) return null;
  return (control.getAttribute('aria-label') ?? control.textContent).replace(/\d/g, '');
}

function noteTap({ clientX: x, clientY: y, target }: MouseEvent): Tap {
  const around = GRID.flatMap((across) => GRID.map((down) => controlAt(x + across, y + down)));
  const neighbours = new Map<Element, DOMRect>();
  for (const each of around) if (each) neighbours.set(each, each.getBoundingClientRect());
  const control = controlOf(target);
  return { x, y, control, caption: captionOf(control), neighbours, at: performance.now() };
}

function covers(box: DOMRect, x: number, y: number): boolean {
  const isAcross = x >= box.left - SLACK_PX && x <= box.right + SLACK_PX;
  return isAcross && y >= box.top - SLACK_PX && y <= box.bottom + SLACK_PX;
}

/** True if the event is near the earlier tap, on a control that did not stand there then. */
function hitsNewcomer(earlier: Tap, { clientX: x, clientY: y, target }: MouseEvent): boolean {
  const control = controlOf(target);
  if (!control || Math.hypot(x - earlier.x, y - earlier.y) > REACH_PX) return false;
  if (control === earlier.control) return captionOf(control) !== earlier.caption;
  const box = earlier.neighbours.get(control);
  return !box || !covers(box, x, y);
}

/** Notes when the tapped control leaves its place. Returns a function that stops looking. */
function watchControl(tap: Tap): () => void {
  const timer = setInterval(() => {
    const standing = controlAt(tap.x, tap.y);
    const hasLeft = standing !== tap.control || captionOf(standing) !== tap.caption;
    if (hasLeft || performance.now() - tap.at > WATCH_MS) clearInterval(timer);
    if (hasLeft) tap.at = performance.now();
  }, WATCH_EVERY_MS);
  return () => clearInterval(timer);
}

/** Guards every control of the page. The keyboard, and taps on one and the same control, pass. */
export function ignoreStrayTaps(): void {
  let latest: Tap | null = null;
  let stopWatching: (() => void) | undefined;
  /** The press that has not yet become a click. */
  let press: { readonly byMouse: boolean; readonly at: number } | null = null;

  function isStray(event: MouseEvent): boolean {
    if (!press || !latest) return false;
    // The system knows a double click, at the speed that its owner has chosen.
    const isSoon = press.byMouse ? event.detail > 1 : press.at - latest.at < LINGER_MS;
    return isSoon && hitsNewcomer(latest, event);
  }

  function pressed({ pointerType }: PointerEvent): void {
    press = { byMouse: pointerType === 'mouse', at: performance.now() };
  }

  /** This is what moves the focus, and brings up a phone's keyboard. */
  function focusing(event: MouseEvent): void {
    if (isStray(event)) event.preventDefault();
  }

  function clicked(event: MouseEvent): void {
    // Keys click without a count, and a label clicks its field without a press.
    if (!press || event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      stopWatching?.();
      latest = noteTap(event);
      if (latest.control && !press.byMouse) stopWatching = watchControl(latest);
    }
    press = null;
  }

  window.addEventListener('pointerdown', pressed, { capture: true });
  window.addEventListener('mousedown', focusing, { capture: true });
  window.addEventListener('click', clicked, { capture: true });
}
