import { type ReactNode, useMemo, useState } from 'react';
import { DamagedLink } from '../share/DamagedLink.tsx';
import { useFragment } from '../share/useFragment.ts';
import { readDealLink } from './link.ts';
import { type ChosenFile, OpenDeal } from './open/OpenDeal.tsx';
import { Replay } from './Replay.tsx';

/** The replay of the deal in the address, or without one, the ways to open a deal. */
export default function DealScreen(): ReactNode {
  const fragment = useFragment();
  const link = useMemo(() => readDealLink(fragment.text), [fragment]);
  // Kept here, so that "back" from one of a file's deals leads to the others.
  const [file, setFile] = useState<ChosenFile | null>(null);
  if (fragment.text === '') return <OpenDeal file={file} onFile={setFile} />;
  if ('problem' in link) return <DamagedLink problem={link.problem} />;
  return <Replay key={fragment.visit} opened={link.value} />;
}
