import { useStore } from '@nanostores/react';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { clubPath } from '../../platform/addresses.ts';
import { useText } from '../../ui/text/useText.ts';
import { isOnDevice } from '../club/data/access.ts';
import { type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import type { SeenTable } from './data/hosting.ts';
import { clubCameFrom } from './data/links.ts';

/** A club's link is its key, so a table tells only the name. */
function findClub(clubs: readonly KnownClub[], { known, view }: SeenTable): KnownClub | undefined {
  const link = clubCameFrom() ?? known.club ?? '';
  const living = clubs.filter(({ id, gone }) => !gone && !isOnDevice(id));
  const namesakes = living.filter(({ name }) => name === view.club?.name);
  const onlyNamesake = namesakes.length === 1 ? namesakes[0] : undefined;
  return (
    living.find(({ id, formerIds }) => id === link || formerIds?.includes(link)) ?? onlyNamesake
  );
}

/** The way to the table's club, if this browser knows it. */
export function ClubLink({ table }: { readonly table: SeenTable }): ReactNode {
  const { common } = useText();
  const club = findClub(useStore(knownClubs), table);
  if (!club) return null;
  return (
    <Link href={clubPath(club.id)} className="button">
      <Trophy />
      {common.openClub}
    </Link>
  );
}
