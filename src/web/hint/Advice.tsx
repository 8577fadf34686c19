import '../ui/data-table.css';
import './hint.css';
import { ChevronRight, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { at } from '../../cards/at.ts';
import type { Alternative, Hint } from '../../coach/types.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { CardNames } from '../coach/CardNames.tsx';
import { Explanation } from '../coach/Explanation.tsx';
import { gameIdOf, gameOf } from '../table/scene.ts';
import { TableNote } from '../table/TableNote.tsx';
import { useVoice } from '../table/voice.ts';
import { useFigures } from '../text/useFigures.ts';
import { Comparison } from './Comparison.tsx';
import { useHintText } from './text/useHintText.ts';

/** As many as fit on one line of a small phone. */
const CARDS_AT_A_GLANCE = 3;

export interface AdviceProps {
  readonly hint: Hint;
  readonly snapshot: Snapshot;
  onClose(): void;
}

/** The best is best against the table. Where its own points are not, they need the whole story. */
function readsAtAGlance(alternatives: readonly Alternative[], lowestWins: boolean): boolean {
  const best = at(alternatives, 0);
  const shown = alternatives.slice(0, CARDS_AT_A_GLANCE).map(({ points }) => points);
  const bestPoints = lowestWins ? Math.min(...shown) : Math.max(...shown);
  return 'card' in best.choice && best.points.toFixed(1) === bestPoints.toFixed(1);
}

/** The points of the best few cards. A pass or an exchange is too long to be shown so. */
function Glance({ alternatives }: { readonly alternatives: readonly Alternative[] }): ReactNode {
  const write = useFigures().tenths;
  return alternatives.slice(0, CARDS_AT_A_GLANCE).map(
    ({ choice, points }) =>
      'card' in choice && (
        <span key={choice.card} className="glance">
          <CardNames cards={[choice.card]} /> {write(points)}{' '}
        </span>
      ),
  );
}

export function Advice({ hint, snapshot, onClose }: AdviceProps): ReactNode {
  const text = useHintText();
  const voice = useVoice(snapshot);
  const [comparing, setComparing] = useState(false);
  const { alternatives, reason } = hint;
  const best = at(alternatives, 0).choice;
  const { lowestWins } = gameOf(snapshot);
  const hasGlance = readsAtAGlance(alternatives, lowestWins);

  function title(): ReactNode {
    if ('card' in best) return text.play(voice.words.card(best.card));
    if (best.cards.length === 0) return text.keepAll;
    return (
      <>
        {snapshot.turn?.ask === 'pass' ? text.pass : text.exchange(best.cards.length)}
        <span className="unseen">: {voice.listCards(best.cards)}</span>
      </>
    );
  }

  const close = (
    <button
      type="button"
      className="button plain icon"
      aria-label={voice.text.common.close}
      onClick={onClose}
    >
      <X />
    </button>
  );
  return (
    <TableNote title={title()} actions={close}>
      <Explanation reason={reason} best={best} game={gameIdOf(snapshot)} />
      {alternatives.length > 1 && (
        <button type="button" className="expected" onClick={() => setComparing(true)}>
          <span>{hasGlance ? text.expected : text.compare} </span>
          {hasGlance && <Glance alternatives={alternatives} />}
          <ChevronRight />
        </button>
      )}
      {/* Inside the note, a screen reader would be told the whole dialog as news. */}
      {comparing &&
        createPortal(
          <Comparison
            alternatives={alternatives}
            lowestWins={lowestWins}
            onClose={() => setComparing(false)}
          />,
          document.body,
        )}
    </TableNote>
  );
}
