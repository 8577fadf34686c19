import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ClubView } from '../../../online/protocol.ts';
import { clubPath } from '../../club/club.ts';
import { type KnownClub, knownClubs } from '../../club/known-clubs.ts';
import { useText } from '../../text/useText.ts';
import { useObserved } from '../../ui/observable.ts';
import type { KnownTable } from '../known-tables.ts';
import { useOnlineText } from '../text/useOnlineText.ts';

interface Props {
  readonly club: ClubView;
  readonly known: KnownTable;
}

/** A club's link is its key, so a table tells only the name. */
function findClub(clubs: readonly KnownClub[], { club, known }: Props): KnownClub | undefined {
  const living = clubs.filter(({ gone }) => !gone);
  const namesakes = living.filter(({ name }) => name === club.name);
  const onlyNamesake = namesakes.length === 1 ? namesakes[0] : undefined;
  return living.find(({ id }) => id === known.club) ?? onlyNamesake;
}

/** Whether the result is in the club, and the way there if this browser knows it. */
export function ClubFiling(props: Props): ReactNode {
  const text = useOnlineText().club;
  const { common } = useText();
  const { name, filing } = props.club;
  const club = findClub(useObserved(knownClubs), props);
  return (
    <div className="row">
      <p role="status">{text[filing](name)}</p>
      {club && filing !== 'pending' && (
        <Link href={clubPath(club.id)} className="button">
          <Trophy />
          {common.openClub}
        </Link>
      )}
    </div>
  );
}
