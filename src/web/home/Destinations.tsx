import { Globe, History, NotebookPen, Plus, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { clubPath } from '../club/club.ts';
import { knownClubs } from '../club/known-clubs.ts';
import { waitingResults } from '../pad/outbox.ts';
import { useText } from '../text/useText.ts';
import { Destination } from '../ui/Destination.tsx';
import { useObserved } from '../ui/observable.ts';

/** Online play, the score pad, the clubs and the history, with short cuts to the last club. */
export function Destinations(): ReactNode {
  const text = useText().home;
  const [club] = useObserved(knownClubs);
  const waiting = useObserved(waitingResults);
  return (
    <div className="destinations">
      <Destination href="/table" icon={Globe} title={text.friends} note={text.friendsNote} />
      {club && (
        <Destination
          href={clubPath(club.id)}
          icon={Trophy}
          title={club.name}
          note={text.clubNote}
        />
      )}
      {club?.editKey && (
        <Destination
          href={`${clubPath(club.id)}?add`}
          icon={Plus}
          title={text.addWinner}
          note={club.name}
        />
      )}
      <Destination
        href="/pad"
        icon={NotebookPen}
        title={text.pad}
        note={waiting > 0 ? text.padWaiting(waiting) : text.padNote}
      />
      <Destination href="/clubs" icon={Users} title={text.clubs} note={text.clubsNote} />
      <Destination href="/history" icon={History} title={text.history} note={text.historyNote} />
    </div>
  );
}
