import type { ReactNode } from 'react';
import { isLeftToBot } from '../../../online/protocol.ts';
import { useWords } from '../../ui/text/useText.ts';
import { ClubLink } from './ClubLink.tsx';
import type { JoinedTable } from './data/useTable.ts';
import { usePlayText } from './play/text/usePlayText.ts';

/** Whether the result is in the club and counts, and the way there if this browser knows it. */
export function ClubFiling({ table }: { readonly table: JoinedTable }): ReactNode {
  const text = usePlayText().club;
  const words = useWords();
  const { club, formerClub, seats } = table.view;
  if (!club) return formerClub && <p>{text.former(formerClub)}</p>;

  function counting(): string {
    if (!club?.withBots) return text.counts;
    if (seats.some(({ bot }) => bot)) return text.botSeated;
    return text.leftToBot(words.list(seats.filter(isLeftToBot).flatMap(({ name }) => name ?? [])));
  }

  return (
    <div className="row">
      <p role="status">
        {text[club.filing](club.name)} {club.filing === 'filed' && counting()}
      </p>
      {club.filing !== 'pending' && <ClubLink table={table} />}
    </div>
  );
}
