import './seat.css';
import './pile.css';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { at } from '../../cards/at.ts';
import { type Card, ofSuit, suitOf } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import { TinyCard } from '../ui/cards/CardFace.tsx';
import { Face } from '../ui/faces/Face.tsx';
import { signed } from '../ui/text/figures.ts';
import { useVoice } from './game-ui.ts';
import {
  edgeOf,
  gatheredPlays,
  gatheredTricks,
  type Scene,
  settledOf,
  trickOnTable,
} from './scene.ts';

interface Props {
  readonly scene: Scene;
  readonly seat: Seat;
  readonly isRoomy: boolean;
}

/** More cards than this would be slivers, so each suit then lies in one heap with its number. */
const FANNED_AT_MOST = { phone: 3, roomy: 5 };

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

const HeldCards = memo(function HeldCards({ count }: { readonly count: number }): ReactNode {
  const fanned = (index: number): CSSProperties =>
    ({ '--turn': index - (count - 1) / 2 }) as CSSProperties;
  return (
    <div className="seat-cards">
      {upTo(count).map((index) => (
        <span key={index} className="card-back" style={fanned(index)} />
      ))}
    </div>
  );
});

/** A seat's tricks, face down, and beside them the cards that count, face up. */
function Pile({ scene, seat, isRoomy }: Props): ReactNode {
  const { ui, listCards } = useVoice(scene.snapshot);
  const won = gatheredTricks(scene).filter(({ winner }) => winner === seat);
  const cards = won.flatMap(({ plays }) => plays.map(({ card }) => card));
  const counting = ui.countingCards?.(scene.snapshot.view, cards) ?? [];
  const isHeaped = counting.length > FANNED_AT_MOST[isRoomy ? 'roomy' : 'phone'];
  const heapOf = (card: Card): Card[] => (isHeaped ? ofSuit(counting, suitOf(card)) : [card]);
  const tops = counting.filter((card) => heapOf(card).at(-1) === card);
  const places = Math.max(won.length, ui.mark ?? 0);
  return (
    <div className="pile" data-spot={`pile-${seat}`} data-spread={ui.mark !== undefined}>
      <span className="pile-tricks">
        {upTo(places).map((index) => (
          <span key={index} data-mark={index + 1 === ui.mark}>
            <span className={index < won.length ? 'card-back' : 'card-place'} />
          </span>
        ))}
      </span>
      {counting.length > 0 && (
        <span className="pile-cards" role="img" aria-label={listCards(counting)}>
          {tops.map((card) => (
            <span
              key={card}
              data-taken={heapOf(card).join(' ')}
              data-heap={heapOf(card).length > 1}
            >
              <TinyCard card={card} />
              {heapOf(card).length > 1 && `×${heapOf(card).length}`}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}

/** Who sits here, their total, and what they have taken. `children` stand by the face. */
export function SeatAtTable({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  const { scene, seat } = props;
  const { snapshot, phase } = scene;
  const voice = useVoice(snapshot);
  const { toAct, handSizes } = snapshot;
  const total = at(settledOf(scene).totals, seat);
  const active = phase === 'live' ? toAct.includes(seat) : trickOnTable(scene).winner === seat;
  const place = edgeOf(snapshot, seat);
  const held = place === 'bottom' ? 0 : at(handSizes, seat);
  return (
    <div className="seat" data-place={place} data-active={active}>
      <div className="sitter" data-spot={seat}>
        <HeldCards count={held} />
        <Face face={voice.faceOf(seat)} />
        {children}
      </div>
      <div className="plate">
        <p className="plate-head">
          <span className="plate-name">{voice.nameOf(seat)}</span>
          <span className="unseen">{voice.text.table.total}</span>
          <span className="plate-total">{signed(total)}</span>
        </p>
        <p className="plate-tally">{voice.ui.tally(snapshot, seat, gatheredPlays(scene), voice)}</p>
      </div>
      <Pile {...props} />
    </div>
  );
}
