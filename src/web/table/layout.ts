import { type RefObject, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';

/** A phone upright, a phone on its side, or a tablet or monitor. Each has a style sheet. */
export type TableLayout = 'upright' | 'sideways' | 'wide';

const WIDE =
  '(min-width: 920px) and (min-height: 540px), (min-width: 700px) and (min-height: 860px)';
/** In `em`, so that large text counts as a small screen. */
const TOO_SMALL_FOR_ALL_TOOLS = {
  upright: '(max-width: 22em)',
  sideways: '(max-height: 19em), (max-width: 37em)',
  wide: '(max-width: 42em), (max-width: 70em) and (orientation: landscape)',
};

/** A new size of text tells of itself by no event, but is chosen while the page is out of sight. */
export function onResize(listener: () => void): () => void {
  const listening = new AbortController();
  window.addEventListener('resize', listener, { signal: listening.signal });
  document.addEventListener('visibilitychange', listener, { signal: listening.signal });
  return () => listening.abort();
}

function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  return useSyncExternalStore(onResize, () => media.matches);
}

/** In a cramped layout, the tools that are seldom used go behind "Menu". */
export function useLayout(): { readonly layout: TableLayout; readonly isCramped: boolean } {
  const isWide = useMedia(WIDE);
  const phone = useMedia('(min-aspect-ratio: 5/4)') ? 'sideways' : 'upright';
  const layout = isWide ? 'wide' : phone;
  return { layout, isCramped: useMedia(TOO_SMALL_FOR_ALL_TOOLS[layout]) };
}

/** Something that a style sheet can do without, and when it must. */
export type Saving = readonly [name: string, isNeeded: (box: HTMLElement) => boolean];

/** The last resort. The text stays larger than usual for as long as any size of it fits. */
export function smallerText(isNeeded: Saving[1]): Saving[] {
  return [1, 2, 3, 4, 5].map((step) => [`text-${step}`, isNeeded]);
}

function makeRoom(box: HTMLElement, savings: readonly Saving[]): void {
  box.dataset.saving = '';
  for (const [name, isNeeded] of savings) {
    if (isNeeded(box)) box.dataset.saving += ` ${name}`;
  }
}

/**
 * Makes as many savings as it takes to fit, and lists them in `data-saving`. No style sheet can
 * know how long a hint is, so this measures anew whenever the `bulky` parts say something else.
 */
export function useSavings(
  box: RefObject<HTMLElement | null>,
  savings: readonly Saving[],
  bulky: string,
): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const wording = (): string =>
      [...element.querySelectorAll(bulky)].map((part) => part.textContent).join();
    let fitted = '';
    const measure = (): void => {
      fitted = wording();
      makeRoom(element, savings);
    };
    const observer = new MutationObserver(() => wording() !== fitted && measure());
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    document.fonts.addEventListener('loadingdone', measure);
    const stopResizing = onResize(measure);
    measure();
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', measure);
      stopResizing();
    };
  }, [box, savings, bulky]);
}
