import { Globe, History, NotebookPen, Plus, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { clubPath } from '../club/club.ts';
import { knownClubs } from '../club/known-clubs.ts';
import { waitingResults } from '../pad/outbox.ts';
import { useText } from '../text/useText.ts';
import { Destination } from '../ui/Destination.tsx';
import { useObserved } from '../ui/observable.ts';

/** Short cuts to the club that was last opened. */
export function LastClub(): ReactNode {
  const text = useText().home;
  const [club] = useObserved(knownClubs);
  if (!club) return null;
  const path = clubPath(club.id);
  return (
    <div className="last-club">
      {club.editKey && (
        <Destination href={`${path}?add`} icon={Plus} title={text.addWinner} note={club.name} />
      )}
      <Destination href={path} icon={Trophy} title={club.name} note={text.clubsNote} />
    </div>
  );
}

/** The parts of the app besides play against bots. */
export function Destinations(): ReactNode {
  const text = useText().home;
  const waiting = useObserved(waitingResults);
  const padNote = waiting > 0 ? text.padWaiting(waiting) : text.padNote;
  return (
    <div className="destinations">
      <Destination href="/table" icon={Globe} title={text.friends} note={text.friendsNote} />
      <Destination href="/pad" icon={NotebookPen} title={text.pad} note={padNote} />
      <Destination href="/clubs" icon={Users} title={text.clubs} note={text.clubsNote} />
      <Destination href="/history" icon={History} title={text.history} note={text.historyNote} />
    </div>
  );
}
