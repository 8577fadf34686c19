import './sproyte.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { Play } from '../../../engine/trick.ts';
import { SPROYTE_WORDS } from '../../../games/sproyte/description.ts';
import type { SproyteOutcome, SproyteView } from '../../../games/sproyte/rules/deal.ts';
import { stockLeft } from '../../../games/sproyte/rules/exchange.ts';
import { modeOf, rankingOf, trumpOf } from '../../../games/sproyte/rules/mode.ts';
import { tricksWon } from '../../../games/sproyte/rules/scoring.ts';
import type { Language } from '../../../words/language.ts';
import { WORDS } from '../../../words/words.ts';
import type { Voice } from '../../table/game-ui.ts';
import { TableFact } from '../../table/parts.tsx';
import { CardFace, SuitSign } from '../../ui/cards/CardFace.tsx';
import { useCatalogue, useWords } from '../../ui/text/useText.ts';
import { SPROYTE_TEXT } from './text.ts';

interface Props {
  readonly view: SproyteView;
  readonly voice: Voice;
}

export function modeName({ cut, rules }: SproyteView, language: Language): string {
  const text = SPROYTE_TEXT[language];
  const { trump, aceLow } = rankingOf(rules, cut);
  if (trump) return text.trumps(WORDS[language].suits[trump]);
  return SPROYTE_WORDS[language].modes[modeOf(cut)] + (aceLow ? `, ${text.aceLow}` : '');
}

export function SproyteFacts({ view, voice }: Props): ReactNode {
  const trump = trumpOf(view.cut);
  const aim = modeOf(view.cut) === 'nullo' ? 'fewer' : 'more';
  return (
    <>
      <TableFact lit>
        {trump && <SuitSign suit={trump} />}
        {modeName(view, voice.language)}
      </TableFact>
      <TableFact>{SPROYTE_TEXT[voice.language].shortAims[aim]}</TableFact>
    </>
  );
}

export function CutAndStock({ view, voice }: Props): ReactNode {
  const text = SPROYTE_TEXT[voice.language];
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
        <strong>{modeName(view, voice.language)}</strong>
        <span>{text.aims[modeOf(view.cut)]}</span>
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

/** First who deals and how many each exchanged, then the tricks. */
export function TricksWon({ view, seat, plays }: TallyProps): ReactNode {
  const text = useCatalogue(SPROYTE_TEXT);
  if (view.plays.length === 0) {
    const exchanged = view.exchanged[seat] ?? null;
    if (exchanged !== null) return text.exchanged(exchanged);
    return seat === view.dealer ? text.dealer : text.yetToExchange;
  }
  return text.tricks(tricksWon(plays, rankingOf(view.rules, view.cut))[seat] ?? 0);
}

export function ModeMark({ mode, trump }: Pick<SproyteOutcome, 'mode' | 'trump'>): ReactNode {
  const words = useWords();
  const { modes } = useCatalogue(SPROYTE_WORDS);
  if (!trump) return modes[mode];
  return (
    <>
      {modes.trumf} <SuitSign suit={trump} />
      <span className="unseen">{words.suits[trump]}</span>
    </>
  );
}
