import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import { at } from '../../../cards/at.ts';
import { type Day, localDay } from '../../../club/day.ts';
import { useWayBack } from '../../platform/useWayBack.ts';
import { Shuffling } from '../../table/Shuffling.tsx';
import { PuzzleTable } from './PuzzleTable.tsx';
import { usePracticeText } from './text.ts';
import { type SetPuzzle, usePuzzles } from './today.ts';
import { addTries, allTries } from './tries.ts';

interface Props {
  /** At least one. */
  readonly puzzles: readonly SetPuzzle[];
  readonly day: Day;
}

/** Goes on from the first that has not been tried today. If all have, it goes through them again. */
function Round({ puzzles, day }: Props): ReactNode {
  const text = usePracticeText().puzzle;
  const back = useWayBack('/today');
  const [place, setPlace] = useState(() => {
    const tries = allTries();
    const untried = puzzles.findIndex(({ key }) => tries[key]?.[day] === undefined);
    return Math.max(0, untried);
  });
  const { key, position } = at(puzzles, place);
  const isLast = place === puzzles.length - 1;
  return (
    <PuzzleTable
      key={key}
      position={position}
      subtitle={text.numbered(place + 1, puzzles.length)}
      onward={isLast ? text.done : text.next}
      onAnswer={(isRight) => addTries(key, { [day]: isRight })}
      onOnward={isLast ? back : () => setPlace(place + 1)}
      onLeave={back}
    />
  );
}

/** A round that runs past midnight stays that of the day on which it began. */
export default function PuzzlesScreen(): ReactNode {
  const [day] = useState(() => localDay(new Date()));
  const puzzles = usePuzzles(day);
  if (!puzzles) return <Shuffling />;
  return puzzles.length > 0 ? (
    <Round puzzles={puzzles} day={day} />
  ) : (
    <Redirect to="/today" replace />
  );
}
