import { type KeyboardEvent, type RefObject, useEffect, useRef, useState } from 'react';
import type { Card } from '../../cards/card.ts';

let keyboardInUse = false;
window.addEventListener('keydown', () => (keyboardInUse = true), true);
window.addEventListener('pointerdown', () => (keyboardInUse = false), true);

interface HandFocus {
  /** The one card that Tab stops at. */
  readonly stop: Card | undefined;
  onFocus(card: Card): void;
  onKeyDown(event: KeyboardEvent): void;
}

function keyTarget(key: string, cards: readonly Card[], from: number): Card | undefined {
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  if (key === 'Home') return cards[0];
  if (key === 'End') return cards.at(-1);
  const step = steps[key];
  return step === undefined ? undefined : cards.at((from + step) % cards.length);
}

/**
 * The hand is one tab stop. Left and right go through all cards, up and down through the legal
 * ones. When the focused card is played, its neighbour takes over.
 */
export function useHandFocus(
  hand: RefObject<HTMLElement | null>,
  cards: readonly Card[],
  legal: readonly Card[],
): HandFocus {
  const [focused, setFocused] = useState<{ card: Card; place: number } | null>(null);
  const hadFocus = useRef(false);
  const neighbour = cards[Math.min(focused?.place ?? 0, cards.length - 1)];
  const stop = focused && cards.includes(focused.card) ? focused.card : neighbour;

  function focus(card: Card | undefined): void {
    hand.current?.querySelector<HTMLElement>(`[data-card="${card}"]`)?.focus();
  }

  useEffect(() => {
    const active = document.activeElement;
    const lost = active === document.body;
    if (lost && (keyboardInUse || hadFocus.current)) focus(stop);
    else if (!lost && !hand.current?.contains(active)) hadFocus.current = false;
  });

  return {
    stop,
    onFocus(card: Card): void {
      hadFocus.current = true;
      setFocused({ card, place: cards.indexOf(card) });
    },
    onKeyDown(event: KeyboardEvent): void {
      // A key that is held down must not play the next card too.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      if (event.altKey || event.ctrlKey || event.metaKey || !stop) return;
      const skips = (event.key === 'ArrowUp' || event.key === 'ArrowDown') && legal.length > 0;
      const among = skips ? cards.filter((card) => card === stop || legal.includes(card)) : cards;
      const target = keyTarget(event.key, among, among.indexOf(stop));
      if (!target) return;
      event.preventDefault();
      focus(target);
    },
  };
}
