import './hearts.css';
import { ArrowLeft, ArrowRight, ArrowUp, type LucideIcon, Minus, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Card, rankOf, suitOf } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Play } from '../../../engine/trick.ts';
import { heartsAreOpen } from '../../../games/hearts/rules/legal.ts';
import type { PassDirection } from '../../../games/hearts/rules/pass.ts';
import {
  JACK_OF_DIAMONDS,
  JACK_POINTS,
  QUEEN_OF_SPADES,
  takingsOf,
} from '../../../games/hearts/rules/scoring.ts';
import type { HeartsView } from '../../../games/hearts/rules/types.ts';
import { SuitSign } from '../../cards/CardFace.tsx';
import { signed, type Who } from '../../text/format.ts';
import { useText, useWords } from '../../text/useText.ts';
import { Fact } from '../Fact.tsx';

const ARROWS: Record<PassDirection, LucideIcon> = {
  left: ArrowLeft,
  right: ArrowRight,
  across: ArrowUp,
  none: Minus,
};

function CardFact({ card, view }: { readonly card: Card; readonly view: HeartsView }): ReactNode {
  const text = useText().hearts;
  const words = useWords();
  const gone = view.plays.some((play) => play.card === card);
  const describe = gone ? text.gone : text.stillOut;
  return (
    <Fact lit={gone}>
      <SuitSign suit={suitOf(card)} />
      <span className="unseen">{words.suits[suitOf(card)]}</span>
      {describe(text.theCard[rankOf(card) === 'Q' ? 'queen' : 'jack'])}
    </Fact>
  );
}

export function HeartsFacts({ view }: { readonly view: HeartsView }): ReactNode {
  const text = useText().hearts;
  const open = heartsAreOpen(view.rules, view.plays);
  return (
    <>
      <Fact lit={open}>
        <SuitSign suit="H" />
        <span className="unseen">{useWords().suits.H}</span>
        {open ? text.heartsOpen : text.heartsClosed}
      </Fact>
      <CardFact card={QUEEN_OF_SPADES} view={view} />
      {view.rules.jackOfDiamonds && <CardFact card={JACK_OF_DIAMONDS} view={view} />}
    </>
  );
}

export function PassWay({ pass }: { readonly pass: PassDirection }): ReactNode {
  const Arrow = ARROWS[pass];
  return (
    <p className="pass-way">
      <Arrow />
      {useText().hearts.passWay(useWords().passes[pass])}
    </p>
  );
}

export function PassMark({ pass }: { readonly pass: PassDirection }): ReactNode {
  const Arrow = ARROWS[pass];
  return <Arrow role="img" aria-label={useWords().passes[pass]} />;
}

interface PointsProps {
  readonly view: HeartsView;
  readonly seat: Seat;
  readonly plays: readonly Play[];
}

export function PointsTaken({ view, seat, plays }: PointsProps): ReactNode {
  const { penalties, jackTaker } = takingsOf(plays);
  const jack = view.rules.jackOfDiamonds && jackTaker === seat ? JACK_POINTS : 0;
  const points = (penalties[seat] ?? 0) + jack;
  return (
    <span className="points-taken" data-any={points !== 0}>
      {useText().hearts.taken(signed(points))}
    </span>
  );
}

export function MoonMark(): ReactNode {
  return <Moon role="img" aria-label={useText().hearts.moonMark} />;
}

export function MoonEvent({ shooter }: { readonly shooter: Who }): ReactNode {
  return (
    <p className="moon-event">
      <Moon />
      {useText().hearts.moon(shooter)}
    </p>
  );
}
