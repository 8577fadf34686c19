import { useStore } from '@nanostores/react';
import { Eye, Trophy } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { LIMITS } from '../../../club/result.ts';
import { cleanName } from '../../../input/names.ts';
import { clubPath, hasServer } from '../../platform/addresses.ts';
import { useIsClosed } from '../../platform/invitation.ts';
import { randomId } from '../../platform/request.ts';
import { Button } from '../../ui/Button.tsx';
import { Segments, TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Destination, Page } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { type ClubReply, DEVICE_PREFIX, isOnDevice } from './data/access.ts';
import { createClub, onDevice } from './data/api.ts';
import { EXAMPLE_ID } from './data/club.ts';
import { clubRecords } from './data/device-store.ts';
import { type KnownClub, knownClubs, rememberClub } from './data/known-clubs.ts';
import { useDeletingText } from './text/deleting.ts';
import { useDeviceText } from './text/device.ts';
import { useClubText } from './text/useClubText.ts';

const PLACES = ['server', 'device'] as const;
type Place = (typeof PLACES)[number];

async function startOnServer(name: string): Promise<ClubReply<string>> {
  const reply = await createClub(name);
  if (!reply.ok) return reply;
  rememberClub({ ...reply.value, name, players: [] });
  return { ok: true, value: reply.value.id };
}

function NewClub(): ReactNode {
  const text = useClubText().clubs;
  const [, navigate] = useLocation();
  const placeText = useDeviceText().place;
  const [name, setName] = useState('');
  const { failures } = useClubText();
  const isClosed = useIsClosed('clubs');
  const hasChoice = hasServer() && !isClosed;
  const [chosen, setPlace] = useState<Place>('server');
  const place = hasChoice ? chosen : 'device';
  const [deviceId] = useState(() => DEVICE_PREFIX + randomId());
  const { busy, complaint, send } = useRequest(failures);

  async function create(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const startOnDevice = (clean: string): Promise<ClubReply<string>> =>
      onDevice((device) => device.createClub(deviceId, clean));
    const start = place === 'server' ? startOnServer : startOnDevice;
    const id = await send(() => start(cleanName(name)));
    if (id) navigate(clubPath(id));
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
      {isClosed && <Notice>{text.closed}</Notice>}
      {hasChoice && (
        <Segments<Place>
          label={placeText.label}
          values={PLACES}
          value={place}
          nameOf={(each) => placeText[each]}
          onChange={setPlace}
        />
      )}
      <p className="quiet">{place === 'server' ? text.noAccounts : placeText.deviceHint}</p>
      {complaint}
      <Button type="submit" kind="primary" aria-disabled={busy}>
        {text.create}
      </Button>
    </form>
  );
}

function ClubLine({ club }: { readonly club: KnownClub }): ReactNode {
  const { editor, viewer } = useClubText().clubs;
  const text = useDeviceText().list;
  const { inList } = useDeletingText();

  function note({ id, editKey, gone, movedTo, needsCopy }: KnownClub): string {
    if (!isOnDevice(id)) {
      if (gone) return inList;
      return hasServer() ? text.onServer(editKey ? editor : viewer) : text.needsServer;
    }
    if (gone) return text.gone;
    if (movedTo) return text.moved(new URL(movedTo).host);
    return needsCopy ? text.needsCopy : text.onDevice;
  }
  return <Destination href={clubPath(club.id)} icon={Trophy} title={club.name} note={note(club)} />;
}

export default function ClubsScreen(): ReactNode {
  const text = useClubText().clubs;
  const clubs = useStore(knownClubs);
  useEffect(() => void clubRecords().catch(() => {}), []);
  return (
    <Page title={text.title}>
      <p>{text.intro}</p>
      {clubs.length > 0 && (
        <section className="stack tight">
          <h2>{text.mine}</h2>
          {clubs.map((club) => (
            <ClubLine key={club.id} club={club} />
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
