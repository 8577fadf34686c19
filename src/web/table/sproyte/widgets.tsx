import './sproyte.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { Play } from '../../../engine/trick.ts';
import { stockLeft } from '../../../games/sproyte/rules/exchange.ts';
import { modeOf, rankingOf, trumpOf } from '../../../games/sproyte/rules/mode.ts';
import { MARK, tricksWon } from '../../../games/sproyte/rules/scoring.ts';
import type { SproyteOutcome, SproyteView } from '../../../games/sproyte/rules/types.ts';
import { CardFace, SuitSign } from '../../cards/CardFace.tsx';
import { useText, useWords } from '../../text/useText.ts';
import { Fact } from '../Fact.tsx';
import type { Voice } from '../voice.ts';

interface Props {
  readonly view: SproyteView;
  readonly voice: Voice;
}

export function modeName({ cut, rules }: SproyteView, { text, words }: Voice): string {
  const { trump, aceLow } = rankingOf(rules, cut);
  if (trump) return text.sproyte.trumps(words.suits[trump]);
  return words.modes[modeOf(cut)] + (aceLow ? `, ${text.sproyte.aceLow}` : '');
}

export function SproyteFacts({ view, voice }: Props): ReactNode {
  const trump = trumpOf(view.cut);
  const aim = modeOf(view.cut) === 'nullo' ? 'fewer' : 'more';
  return (
    <>
      <Fact lit>
        {trump && <SuitSign suit={trump} />}
        {modeName(view, voice)}
      </Fact>
      <Fact>{voice.text.sproyte.shortAims[aim]}</Fact>
    </>
  );
}

export function CutAndStock({ view, voice }: Props): ReactNode {
  const text = voice.text.sproyte;
  const left = stockLeft(view.exchanged);
  return (
    <div className="cut-and-stock">
      <figure>
        <div role="img" aria-label={voice.words.card(view.cut)}>
          <CardFace card={view.cut} />
        </div>
        <figcaption>{text.cutCard}</figcaption>
      </figure>
      <p>
        <strong>{modeName(view, voice)}</strong>
        {text.aims[modeOf(view.cut)]}
      </p>
      <figure>
        <div className="card-back stock" style={{ '--left': left } as CSSProperties} />
        <figcaption>{text.stock(left)}</figcaption>
      </figure>
    </div>
  );
}

interface TallyProps {
  readonly view: SproyteView;
  readonly seat: Seat;
  readonly plays: readonly Play[];
}

/** First who deals and how many each exchanged, then tricks against the mark of four. */
export function Tally({ view, seat, plays }: TallyProps): ReactNode {
  const text = useText().sproyte;
  if (view.plays.length === 0) {
    const exchanged = view.exchanged[seat] ?? null;
    if (exchanged !== null) return text.exchanged(exchanged);
    return seat === view.dealer ? text.dealer : text.yetToExchange;
  }
  const tricks = tricksWon(plays, rankingOf(view.rules, view.cut))[seat] ?? 0;
  const pips = Array.from({ length: Math.max(MARK, tricks) }, (_, index) => index + 1);
  return (
    <span className="tricks-won">
      {text.tricks(tricks)}
      <span className="trick-pips" data-many={tricks > 2 * MARK}>
        {pips.map((number) => (
          <span key={number} data-won={number <= tricks} data-mark={number === MARK} />
        ))}
      </span>
    </span>
  );
}

export function ModeMark({ mode, trump }: Pick<SproyteOutcome, 'mode' | 'trump'>): ReactNode {
  const words = useWords();
  if (!trump) return words.modes[mode];
  return (
    <>
      {words.modes.trumf} <SuitSign suit={trump} />
      <span className="unseen">{words.suits[trump]}</span>
    </>
  );
}
