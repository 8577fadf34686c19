import { useStore } from '@nanostores/react';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type ClubView, isLeftToBot, type SeatView } from '../../../../online/protocol.ts';
import { clubPath } from '../../../platform/addresses.ts';
import { useText, useWords } from '../../../ui/text/useText.ts';
import { isOnDevice } from '../../club/data/access.ts';
import { type KnownClub, knownClubs } from '../../club/data/known-clubs.ts';
import type { KnownTable } from '../data/known-tables.ts';
import { usePlayText } from './text/usePlayText.ts';

interface Props {
  readonly club: ClubView;
  readonly known: KnownTable;
  readonly seats: readonly SeatView[];
}

/** A club's link is its key, so a table tells only the name. */
function findClub(clubs: readonly KnownClub[], { club, known }: Props): KnownClub | undefined {
  const living = clubs.filter(({ id, gone }) => !gone && !isOnDevice(id));
  const namesakes = living.filter(({ name }) => name === club.name);
  const onlyNamesake = namesakes.length === 1 ? namesakes[0] : undefined;
  return living.find(({ id }) => id === known.club) ?? onlyNamesake;
}

/** Whether the result is in the club and counts, and the way there if this browser knows it. */
export function ClubFiling(props: Props): ReactNode {
  const text = usePlayText().club;
  const { common } = useText();
  const words = useWords();
  const { seats } = props;
  const { name, filing, withBots } = props.club;
  const club = findClub(useStore(knownClubs), props);

  function counting(): string {
    if (!withBots) return text.counts;
    if (seats.some(({ bot }) => bot)) return text.botSeated;
    return text.leftToBot(words.list(seats.filter(isLeftToBot).flatMap(({ name }) => name ?? [])));
  }

  return (
    <div className="row">
      <p role="status">
        {text[filing](name)} {filing === 'filed' && counting()}
      </p>
      {club && filing !== 'pending' && (
        <Link href={clubPath(club.id)} className="button">
          <Trophy />
          {common.openClub}
        </Link>
      )}
    </div>
  );
}
