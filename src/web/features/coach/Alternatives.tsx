import './hint.css';
import type { ReactNode } from 'react';
import type { Alternative } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice } from '../../../engine/game.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { ChoiceNames } from './Explanation.tsx';
import { useHintText } from './text.ts';

interface Props {
  /** Best first. */
  readonly alternatives: readonly Alternative[];
  readonly game: GameId;
  /** Of a decision that has been made. */
  readonly chosen?: Choice;
}

function holds({ choice, alike }: Alternative, chosen: Choice): boolean {
  const [tried, made] = [cardsOf(choice), cardsOf(chosen)];
  return tried.length === made.length && made.every((card) => [...tried, ...alike].includes(card));
}

/** Every choice that the coach tried, with its expected points. */
export function Alternatives({ alternatives, game, chosen }: Props): ReactNode {
  const text = useHintText();
  const write = useFigures().tenths;

  function row(alternative: Alternative, rank: number): ReactNode[] {
    const { choice, alike, points, othersPoints, clearlyWorse } = alternative;
    const remarks = [
      !clearlyWorse && (rank === 0 ? text.best : text.asGood),
      chosen && holds(alternative, chosen) && text.chosen,
    ].filter(Boolean);
    const heading = (
      <>
        <ChoiceNames choice={{ cards: [...cardsOf(choice), ...alike] }} />
        {remarks.length > 0 && <small>{remarks.join(', ')}</small>}
      </>
    );
    return [heading, write(points), write(othersPoints)];
  }

  return (
    <>
      <div className="alternatives">
        <DataTable
          label={text.comparison}
          head={text.columns}
          rows={alternatives.map(row)}
          atFirst={alternatives.length}
        />
      </div>
      <p className="quiet">
        {text.method} {GAMES[game].lowestWins ? text.fewestWins : text.mostWins}{' '}
        {alternatives.some(({ alike }) => alike.length > 0) && text.alike}
      </p>
    </>
  );
}
