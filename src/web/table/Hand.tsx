import './hand.css';
import { Lightbulb } from 'lucide-react';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type Card, type Suit, suitOf } from '../../cards/card.ts';
import type { Ranking } from '../../engine/trick.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { useText, useWords } from '../ui/text/useText.ts';
import { arrangeHand, suitOrder, upperRowSize } from './hand-layout.ts';
import { arrive, type Spot } from './motion.ts';
import { useHandFocus } from './useHandFocus.ts';

interface Props {
  readonly cards: readonly Card[];
  readonly ranking: Ranking;
  /** Null while it is not this seat's turn. */
  readonly legal: readonly Card[] | null;
  readonly raised: readonly Card[];
  /** Received or drawn in this deal. */
  readonly fresh: readonly Card[];
  readonly hinted: readonly Card[];
  /** True while several cards are being chosen. */
  readonly choosing: boolean;
  /** Where cards that appear now come from. */
  readonly origin: Spot | null;
  onPick(card: Card, by: { readonly touch: boolean; readonly box: DOMRect }): void;
}

/** Suits keep their places while cards are played, and are rearranged only for a new suit. */
function useSuitOrder(cards: readonly Card[], settled: boolean): readonly Suit[] {
  const [order, setOrder] = useState(() => suitOrder(cards));
  const best = suitOrder(cards);
  const incomplete = cards.some((card) => !order.includes(suitOf(card)));
  if (!incomplete && (settled || best.join() === order.join())) return order;
  setOrder(best);
  return best;
}

/** How many cards lie in the upper row. A card stays in its row until all fit in one. */
function useUpperRow(cards: readonly Card[]): number {
  const [arranged, setArranged] = useState(cards);
  const remaining = arranged.filter((card) => cards.includes(card));
  if (remaining.join() !== cards.join()) setArranged(cards);
  const upper = arranged.slice(0, upperRowSize(arranged));
  return upperRowSize(cards) === 0 ? 0 : cards.filter((card) => upper.includes(card)).length;
}

/** Both arrangements are given, and the style sheet picks one by the room it has. */
function placeStyle(index: number, count: number, upper: number): CSSProperties {
  const inUpper = index < upper;
  return {
    '--place': index,
    '--count': count,
    '--row': inUpper ? 1 : 0,
    '--row-place': inUpper ? index : index - upper,
    '--row-count': inUpper ? upper : count - upper,
  } as CSSProperties;
}

export function Hand(props: Props): ReactNode {
  const { legal, raised, fresh, hinted, origin } = props;
  const text = useText().table;
  const words = useWords();
  const hand = useRef<HTMLDivElement>(null);
  const byTouch = useRef(false);
  const seen = useRef(new WeakSet<Element>());
  const cards = arrangeHand(props.cards, useSuitOrder(props.cards, origin === null), props.ranking);
  const upper = useUpperRow(cards);
  const focus = useHandFocus(hand, cards, legal ?? []);

  useLayoutEffect(() => {
    const faces = [...(hand.current?.querySelectorAll('.hand-face') ?? [])];
    const arrivals = faces.filter((face) => !seen.current.has(face));
    for (const [place, face] of arrivals.entries()) {
      seen.current.add(face);
      if (origin !== null) arrive(face, origin, place, origin === 'stock' ? 1 : 0);
    }
  });

  function labelOf(card: Card): string {
    const marks = [fresh.includes(card) && text.newCard, hinted.includes(card) && text.hinted];
    return [words.card(card), ...marks.filter(Boolean)].join(', ');
  }

  return (
    <div
      ref={hand}
      className="hand"
      role="toolbar"
      aria-label={text.hand}
      onKeyDown={focus.onKeyDown}
    >
      {cards.map((card, index) => (
        <button
          key={card}
          type="button"
          className="hand-card"
          style={placeStyle(index, cards.length, upper)}
          data-card={card}
          data-state={legal && (legal.includes(card) ? 'legal' : 'illegal')}
          data-hinted={hinted.includes(card)}
          data-raised={raised.includes(card)}
          tabIndex={card === focus.stop ? 0 : -1}
          aria-label={labelOf(card)}
          aria-disabled={!legal?.includes(card)}
          aria-pressed={props.choosing ? raised.includes(card) : undefined}
          onFocus={() => focus.onFocus(card)}
          onPointerDown={(event) => {
            byTouch.current = event.pointerType !== 'mouse';
          }}
          onClick={(event) => {
            const touch = byTouch.current && event.detail > 0;
            props.onPick(card, { touch, box: event.currentTarget.getBoundingClientRect() });
          }}
        >
          <span className="hand-face" data-fresh={fresh.includes(card)}>
            <CardFace card={card} />
            {hinted.includes(card) && <Lightbulb className="hint-mark" />}
          </span>
        </button>
      ))}
    </div>
  );
}
