import './hint.css';
import { ChevronRight, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Alternative, Hint } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { useVoice } from '../../table/game-ui.ts';
import { gameIdOf, gameOf } from '../../table/scene.ts';
import { TableNote } from '../../table/TableNote.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { CardNames, Explanation } from './Explanation.tsx';
import { useHintText } from './text.ts';

interface Props {
  /** Best first. */
  readonly alternatives: readonly Alternative[];
  readonly lowestWins: boolean;
  onClose(): void;
}

/** Every choice that the coach tried, with its expected points. */
function Comparison({ alternatives, lowestWins, onClose }: Props): ReactNode {
  const text = useHintText();
  const write = useFigures().tenths;

  function row(alternative: Alternative, rank: number): ReactNode[] {
    const { choice, alike, points, othersPoints, clearlyWorse } = alternative;
    const cards = [...cardsOf(choice), ...alike];
    const heading = (
      <>
        {cards.length === 0 ? text.noCards : <CardNames cards={cards} />}
        {!clearlyWorse && <small>{rank === 0 ? text.best : text.asGood}</small>}
      </>
    );
    return [heading, write(points), write(othersPoints)];
  }

  return (
    <Dialog title={text.comparison} onClose={onClose}>
      <div className="alternatives">
        <DataTable
          label={text.comparison}
          head={text.columns}
          rows={alternatives.map(row)}
          atFirst={alternatives.length}
        />
      </div>
      <p className="quiet">
        {text.method} {lowestWins ? text.fewestWins : text.mostWins}
      </p>
    </Dialog>
  );
}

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

  const close = <IconButton icon={X} label={voice.text.common.close} onClick={onClose} />;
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
      {comparing && (
        <Comparison
          alternatives={alternatives}
          lowestWins={lowestWins}
          onClose={() => setComparing(false)}
        />
      )}
    </TableNote>
  );
}
