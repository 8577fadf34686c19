import { Eye, Trophy } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { cleanName } from '../../club/names.ts';
import { LIMITS } from '../../club/result.ts';
import { Destination } from '../ui/Destination.tsx';
import { TextField } from '../ui/fields.tsx';
import { useObserved } from '../ui/observable.ts';
import { Page } from '../ui/Page.tsx';
import { createClub } from './api.ts';
import { clubPath, EXAMPLE_ID } from './club.ts';
import { knownClubs, rememberClub } from './known-clubs.ts';
import { useClubText } from './text/useClubText.ts';
import { FailureMessage, useSending } from './useSending.tsx';

function NewClub(): ReactNode {
  const text = useClubText().clubs;
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const { busy, failure, send } = useSending();

  async function create(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const links = await send(() => createClub(cleanName(name)));
    if (!links) return;
    rememberClub({ ...links, name: cleanName(name), players: [] });
    navigate(clubPath(links.id));
  }

  return (
    <form className="panel stack" onSubmit={create}>
      <h2>{text.create}</h2>
      <TextField
        label={text.name}
        required
        pattern=".*\S.*"
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <p className="quiet">{text.noAccounts}</p>
      <FailureMessage failure={failure} />
      <button type="submit" className="button primary" aria-disabled={busy}>
        {text.create}
      </button>
    </form>
  );
}

export default function ClubsScreen(): ReactNode {
  const text = useClubText().clubs;
  const clubs = useObserved(knownClubs);
  return (
    <Page title={text.title}>
      <p>{text.intro}</p>
      {clubs.length > 0 && (
        <section className="stack tight">
          <h2>{text.mine}</h2>
          {clubs.map(({ id, name, editKey }) => (
            <Destination
              key={id}
              href={clubPath(id)}
              icon={Trophy}
              title={name}
              note={editKey ? text.editor : text.viewer}
            />
          ))}
        </section>
      )}
      <NewClub />
      <Destination
        href={clubPath(EXAMPLE_ID)}
        icon={Eye}
        title={text.seeExample}
        note={text.exampleNote}
      />
    </Page>
  );
}
