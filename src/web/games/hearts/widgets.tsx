import './hearts.css';
import { ArrowLeft, ArrowRight, ArrowUp, type LucideIcon, Minus, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import { type Card, rankOf, suitOf } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Play } from '../../../engine/trick.ts';
import { HEARTS_WORDS } from '../../../games/hearts/description.ts';
import type { HeartsView } from '../../../games/hearts/rules/deal.ts';
import { heartsAreOpen } from '../../../games/hearts/rules/legal.ts';
import type { PassDirection } from '../../../games/hearts/rules/pass.ts';
import {
  JACK_OF_DIAMONDS,
  pointsTaken,
  QUEEN_OF_SPADES,
} from '../../../games/hearts/rules/scoring.ts';
import { TableFact } from '../../table/parts.tsx';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { signed } from '../../ui/text/figures.ts';
import type { Who } from '../../ui/text/grammar.ts';
import { useCatalogue, useWords } from '../../ui/text/useText.ts';
import { HEARTS_TEXT } from './text.ts';

const ARROWS: Record<PassDirection, LucideIcon> = {
  left: ArrowLeft,
  right: ArrowRight,
  across: ArrowUp,
  none: Minus,
};

function CardFact({ card, view }: { readonly card: Card; readonly view: HeartsView }): ReactNode {
  const text = useCatalogue(HEARTS_TEXT);
  const words = useWords();
  const gone = view.plays.some((play) => play.card === card);
  const describe = gone ? text.gone : text.stillOut;
  return (
    <TableFact lit={gone}>
      <SuitSign suit={suitOf(card)} />
      <span className="unseen">{words.suits[suitOf(card)]}</span>
      {describe(text.theCard[rankOf(card) === 'Q' ? 'queen' : 'jack'])}
    </TableFact>
  );
}

export function HeartsFacts({ view }: { readonly view: HeartsView }): ReactNode {
  const text = useCatalogue(HEARTS_TEXT);
  const open = heartsAreOpen(view.rules, view.plays);
  return (
    <>
      <TableFact lit={open}>
        <SuitSign suit="H" />
        <span className="unseen">{useWords().suits.H}</span>
        {open ? text.heartsOpen : text.heartsClosed}
      </TableFact>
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
      {useCatalogue(HEARTS_TEXT).passWay(useCatalogue(HEARTS_WORDS).passes[pass])}
    </p>
  );
}

export function PassMark({ pass }: { readonly pass: PassDirection }): ReactNode {
  const Arrow = ARROWS[pass];
  return <Arrow role="img" aria-label={useCatalogue(HEARTS_WORDS).passes[pass]} />;
}

interface PointsProps {
  readonly view: HeartsView;
  readonly seat: Seat;
  readonly plays: readonly Play[];
}

export function PointsTaken({ view, seat, plays }: PointsProps): ReactNode {
  const points = at(pointsTaken(view.rules, plays), seat);
  return (
    <span className="points-taken" data-any={points !== 0}>
      {useCatalogue(HEARTS_TEXT).taken(signed(points))}
    </span>
  );
}

export function MoonMark(): ReactNode {
  return <Moon role="img" aria-label={useCatalogue(HEARTS_TEXT).moonMark} />;
}

export function MoonEvent({ shooter }: { readonly shooter: Who }): ReactNode {
  return (
    <p className="moon-event">
      <Moon />
      {useCatalogue(HEARTS_TEXT).moon(shooter)}
    </p>
  );
}
