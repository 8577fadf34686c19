import './hand.css';
import { Lightbulb } from 'lucide-react';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Card } from '../../cards/card.ts';
import type { Ranking } from '../../engine/trick.ts';
import { useSettings } from '../platform/settings.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { useText, useWords } from '../ui/text/useText.ts';
import { arrangeHand, splitInRows } from './hand-layout.ts';
import { arrive, type Spot } from './motion.ts';
import type { Manner } from './useChoosing.ts';
import { useDrag } from './useDrag.ts';
import { useHandFocus } from './useHandFocus.ts';

interface Props {
  readonly cards: readonly Card[];
  /** Those that the seat has played in this deal. */
  readonly played: readonly Card[];
  readonly ranking: Ranking;
  readonly inTwoRows: boolean;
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
  onPick(card: Card, manner: Manner, from: DOMRect): void;
}

/** The hand is laid out as it was when whole, so that no card changes its row or its neighbours. */
function useRows({ cards, played, ranking, inTwoRows }: Props): Card[][] {
  const [whole, setWhole] = useState([...cards, ...played]);
  if (cards.some((card) => !whole.includes(card))) setWhole([...cards, ...played]);
  const arranged = arrangeHand(whole, ranking, useSettings());
  const rows = inTwoRows ? splitInRows(arranged) : [arranged];
  return rows.map((row) => row.filter((card) => cards.includes(card)));
}

interface CardProps {
  readonly card: Card;
  readonly hand: Props;
  readonly place: CSSProperties;
  readonly isTabStop: boolean;
  onFocus(): void;
}

function HandCard({ card, hand, place, isTabStop, onFocus }: CardProps): ReactNode {
  const text = useText().table;
  const words = useWords();
  const { legal, onPick } = hand;
  const byTouch = useRef(false);
  const { endsDrag, ...dragging } = useDrag((gesture, from) =>
    onPick(card, gesture === 'tap' && !byTouch.current ? 'click' : gesture, from),
  );
  const isFresh = hand.fresh.includes(card);
  const isHinted = hand.hinted.includes(card);
  const isRaised = hand.raised.includes(card);
  const label = [words.card(card), isFresh && text.newCard, isHinted && text.hinted];
  return (
    <button
      type="button"
      className="hand-card"
      style={place}
      data-card={card}
      data-state={legal && (legal.includes(card) ? 'legal' : 'illegal')}
      data-hinted={isHinted}
      data-raised={isRaised}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={label.filter(Boolean).join(', ')}
      aria-disabled={!legal?.includes(card)}
      aria-pressed={hand.choosing ? isRaised : undefined}
      onFocus={onFocus}
      {...dragging}
      onPointerDownCapture={({ pointerType }) => {
        byTouch.current = pointerType !== 'mouse';
      }}
      onClick={({ detail, currentTarget }) => {
        const byPointer = detail > 0;
        if (byPointer && endsDrag()) return;
        const manner = byPointer && byTouch.current ? 'tap' : 'click';
        onPick(card, manner, currentTarget.getBoundingClientRect());
      }}
    >
      <span className="hand-face" data-fresh={isFresh}>
        <CardFace card={card} />
        {isHinted && <Lightbulb className="hint-mark" />}
      </span>
    </button>
  );
}

export function Hand(props: Props): ReactNode {
  const { origin } = props;
  const hand = useRef<HTMLDivElement>(null);
  const seen = useRef(new WeakSet<Element>());
  const rows = useRows(props);
  const focus = useHandFocus(hand, rows.flat(), props.legal ?? []);

  useLayoutEffect(() => {
    const faces = [...(hand.current?.querySelectorAll('.hand-face') ?? [])];
    const arrivals = faces.filter((face) => !seen.current.has(face));
    for (const [place, face] of arrivals.entries()) {
      seen.current.add(face);
      if (origin !== null) arrive(face, origin, place, origin === 'stock' ? 1 : 0);
    }
  });

  function placeOf(row: number, index: number, count: number): CSSProperties {
    return { '--row': rows.length - 1 - row, '--index': index, '--count': count } as CSSProperties;
  }

  return (
    <div
      ref={hand}
      className="hand"
      role="toolbar"
      aria-label={useText().table.hand}
      onKeyDown={focus.onKeyDown}
    >
      {rows.flatMap((cards, row) =>
        cards.map((card, index) => (
          <HandCard
            key={card}
            card={card}
            hand={props}
            place={placeOf(row, index, cards.length)}
            isTabStop={card === focus.stop}
            onFocus={() => focus.onFocus(card)}
          />
        )),
      )}
    </div>
  );
}
