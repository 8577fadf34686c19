import type { ReactNode } from 'react';
import type { Alternative } from '../../coach/types.ts';
import { CardNames } from '../coach/CardNames.tsx';
import { cardsOf } from '../table/useChoosing.ts';
import { useFigures } from '../text/useFigures.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useHintText } from './text/useHintText.ts';

interface Props {
  /** Best first. */
  readonly alternatives: readonly Alternative[];
  readonly lowestWins: boolean;
  onClose(): void;
}

/** Every choice that the coach tried, with its expected points. */
export function Comparison({ alternatives, lowestWins, onClose }: Props): ReactNode {
  const text = useHintText();
  const write = useFigures().tenths;

  function row(alternative: Alternative, place: number): ReactNode {
    const { choice, alike, points, othersPoints, clearlyWorse } = alternative;
    const cards = [...cardsOf(choice), ...alike];
    return (
      <tr key={cards.join()}>
        <th scope="row">
          {cards.length === 0 ? text.noCards : <CardNames cards={cards} />}
          {!clearlyWorse && <small>{place === 0 ? text.best : text.asGood}</small>}
        </th>
        <td>{write(points)}</td>
        <td>{write(othersPoints)}</td>
      </tr>
    );
  }

  return (
    <Dialog title={text.comparison} onClose={onClose}>
      <div className="data-table alternatives">
        <table aria-label={text.comparison}>
          <thead>
            <tr>
              <th scope="col">{text.columns.choice}</th>
              <th scope="col">{text.columns.points}</th>
              <th scope="col">{text.columns.othersPoints}</th>
            </tr>
          </thead>
          <tbody>{alternatives.map(row)}</tbody>
        </table>
      </div>
      <p className="quiet">
        {text.method} {lowestWins ? text.fewestWins : text.mostWins}
      </p>
    </Dialog>
  );
}
