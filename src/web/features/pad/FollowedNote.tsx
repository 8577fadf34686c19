import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect } from 'react';
import type { Pad } from '../../../club/pad/pad.ts';
import { knownClubs } from '../club/data/known-clubs.ts';
import { useLiveText } from './live-text.ts';
import { followingClub, reaches, showPad } from './reporting.ts';

interface Props {
  readonly id: string;
  readonly pad: Pad;
  readonly isOver: boolean;
}

/** Keeps the club posted while the pad is on the screen, and tells the keeper so. */
export function FollowedNote({ id, pad, isOver }: Props): ReactNode {
  const text = useLiveText().keeper;
  const reach = useStore(reaches)[id] ?? 'followed';
  useStore(knownClubs);
  useEffect(() => showPad(id), [id]);
  const club = followingClub(pad.club);
  if (!club || isOver) return null;
  return <p className="quiet followed-note">{text[club.editKey ? reach : 'no-link'](club.name)}</p>;
}
