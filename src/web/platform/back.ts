// Lets the browser's Back close a dialog.
//
// A page hears of Back only after the move, so a screen's first dialog lays a spare entry beneath
// the screen's own. Back then lands on the spare, and from there we return to the screen and close
// the dialog, or go on if none is open. Closing a dialog leaves the history alone: taking an entry
// away is slow, and would race with any navigation that the dialog has begun.

/** Kept in each entry's state, so that it outlasts a reload. */
interface Mark {
  /** When the screen was come to. Its spare has the same, and later entries have more. */
  readonly since: number;
  readonly role: 'alone' | 'spare' | 'above-spare';
}

interface Entry {
  readonly mark: Mark;
  readonly state: object | null;
  readonly url: string;
}

/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = [];
let current: Entry | undefined;
/** Closes a dialog, once we are back from the spare. */
let afterReturn: (() => void) | undefined;

/** Goes past the router, which would take any write for a new visit. */
function write(how: 'pushState' | 'replaceState', entry: Entry): void {
  History.prototype[how].call(history, { ...entry.state, mark: entry.mark }, '', entry.url);
  current = entry;
}

function entryWith(mark: Mark): Entry {
  return { mark, state: history.state, url: location.href };
}

function newMark(): Mark {
  return { since: Math.max(Date.now(), (current?.mark.since ?? 0) + 1), role: 'alone' };
}

function settleOn(mark: Mark): void {
  history.scrollRestoration = 'auto';
  write('replaceState', entryWith(mark.role === 'spare' ? { ...mark, role: 'alone' } : mark));
}

function replaced(): void {
  if (!current) return;
  current = entryWith(current.mark);
  if (!history.state?.mark) write('replaceState', current);
}

function laySpare(): void {
  if (!current || current.mark.role === 'above-spare') return;
  const { since } = current.mark;
  // The page must not jump while Back passes by.
  history.scrollRestoration = 'manual';
  write('replaceState', entryWith({ since, role: 'spare' }));
  write('pushState', entryWith({ since, role: 'above-spare' }));
  history.scrollRestoration = 'auto';
}

function backOnSpare(screen: Entry, spare: Mark): void {
  // The screen may have changed its address since the spare was laid.
  write('replaceState', { ...screen, mark: spare });
  afterReturn = closers.pop();
  if (afterReturn) history.forward();
  else history.back();
}

function moved(event: PopStateEvent): void {
  const mark: Mark = event.state?.mark ?? newMark();
  const left = current ?? entryWith(mark);
  const close = afterReturn;
  afterReturn = undefined;

  if (mark.since === left.mark.since && [mark.role, left.mark.role].includes('spare')) {
    event.stopImmediatePropagation();
    if (mark.role === 'spare') backOnSpare(left, mark);
    else current = entryWith(mark);
    close?.();
  } else if (mark.role === 'spare' && mark.since > left.mark.since) {
    event.stopImmediatePropagation();
    history.forward();
  } else {
    settleOn(mark);
  }
}

/** Must be called before the router listens. */
export function watchHistory(): void {
  settleOn(history.state?.mark ?? newMark());
  window.addEventListener('popstate', moved, { capture: true });
  // The router announces these two.
  window.addEventListener('pushState', () => settleOn(newMark()));
  window.addEventListener('replaceState', replaced);
}

/** The next Back calls `close` and stays on the screen. Returns a function that calls that off. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  laySpare();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

/** Goes to the screen before this one, even from within a dialog. */
export function leaveScreen(): void {
  closers.length = 0;
  history.back();
}
