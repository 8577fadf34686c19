import { useStore } from '@nanostores/react';
import { Eye, Trophy } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { LIMITS } from '../../../club/result.ts';
import { cleanName } from '../../../input/names.ts';
import { clubPath } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Destination, Page } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { createClub } from './data/api.ts';
import { EXAMPLE_ID } from './data/club.ts';
import { knownClubs, rememberClub } from './data/known-clubs.ts';
import { useClubText } from './text/useClubText.ts';

function NewClub(): ReactNode {
  const text = useClubText().clubs;
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const { busy, complaint, send } = useRequest(useClubText().failures);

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
      {complaint}
      <Button type="submit" kind="primary" aria-disabled={busy}>
        {text.create}
      </Button>
    </form>
  );
}

export default function ClubsScreen(): ReactNode {
  const text = useClubText().clubs;
  const clubs = useStore(knownClubs);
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
