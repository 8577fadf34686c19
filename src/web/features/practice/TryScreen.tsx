import { type ReactNode, useMemo } from 'react';
import { useFragment } from '../../platform/addresses.ts';
import { useWayBack } from '../../platform/useWayBack.ts';
import { DamagedLink } from '../share/link-forms.tsx';
import { PuzzleTable } from './PuzzleTable.tsx';
import { positionIn } from './position.ts';
import { usePracticeText } from './text.ts';

/** The decision in the address, as a puzzle. Nothing of it is stored. */
export default function TryScreen(): ReactNode {
  const text = usePracticeText().puzzle;
  const fragment = useFragment();
  const position = useMemo(() => positionIn(fragment.text || '#'), [fragment]);
  const back = useWayBack('/');
  if ('problem' in position) return <DamagedLink problem={position.problem} />;
  return (
    <PuzzleTable
      key={fragment.visit}
      position={position.value}
      subtitle={text.subtitle}
      onward={text.done}
      onOnward={back}
      onLeave={back}
    />
  );
}
