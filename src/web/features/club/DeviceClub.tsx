// What a club on this device has in place of links: where it lives, its move and its end.

import './device.css';
import { useStore } from '@nanostores/react';
import { Save, Server } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { hasServer } from '../../platform/addresses.ts';
import { clearsAfterAWeek } from '../../platform/device.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { StorageNote } from '../../ui/StorageNote.tsx';
import type { Club } from './data/club.ts';
import { moveToServer } from './data/device-move.ts';
import { removeStored, replyOf } from './data/device-store.ts';
import { knownClubs } from './data/known-clubs.ts';
import { Names } from './Names.tsx';
import { useDeviceText } from './text/device.ts';
import { useClubText } from './text/useClubText.ts';

function useNeedsCopy(id: string): boolean {
  return useStore(knownClubs).some((club) => club.id === id && club.needsCopy);
}

export function DeviceNote({ id }: { readonly id: string }): ReactNode {
  const text = useDeviceText().home;
  const needsCopy = useNeedsCopy(id);
  return (
    <>
      <p className="quiet device-note">
        {text.here}{' '}
        {needsCopy && (
          <>
            {text.needsCopy} <Link href="/move">{text.save}</Link>
          </>
        )}
      </p>
      {needsCopy && clearsAfterAWeek() && <StorageNote />}
    </>
  );
}

function MoveToServer({ club }: { readonly club: Club }): ReactNode {
  const text = useDeviceText().move;
  const [typed, setTyped] = useState('');
  const { busy, complaint, send } = useRequest({ ...useClubText().failures, ...text.failures });

  function move(event: SyntheticEvent): void {
    event.preventDefault();
    const address = hasServer() ? location.origin : typed;
    void send(() => moveToServer(club.access.id, address), club.refresh);
  }

  return (
    <Section title={text.title} roomy>
      <p>{text.why}</p>
      <form className="stack" onSubmit={move}>
        {!hasServer() && (
          <TextField
            label={text.address}
            required
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
        {complaint}
        <div className="row">
          <Button type="submit" aria-disabled={busy}>
            <Server />
            {text.action}
          </Button>
          <span role="status">{busy && text.busy}</span>
        </div>
      </form>
    </Section>
  );
}

interface RemoveProps {
  readonly id: string;
  readonly label: string;
  readonly question: string;
  readonly action: string;
  readonly children: ReactNode;
}

/** Takes all of the club off this device, after the warning. */
export function RemoveClub({ id, label, question, action, children }: RemoveProps): ReactNode {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const { complaint, send } = useRequest(useClubText().failures);

  function remove(): void {
    const leave = (): void => navigate('/clubs', { replace: true });
    void send(() => replyOf(() => removeStored(id)), leave);
  }

  return (
    <div>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Confirm
          title={question}
          action={action}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {children}
          {complaint}
        </Confirm>
      )}
    </div>
  );
}

export function ManageOnDevice({ club }: { readonly club: Club }): ReactNode {
  const { home, remove } = useDeviceText();
  const { id } = club.access;
  const needsCopy = useNeedsCopy(id);
  return (
    <>
      <Section title={home.title} roomy>
        <p>
          {home.here} {home.risk}
        </p>
        {needsCopy && <p>{home.needsCopy}</p>}
        <p>
          <Link href="/move" className={needsCopy ? 'button primary' : 'button'}>
            <Save />
            {home.save}
          </Link>
        </p>
      </Section>
      <MoveToServer club={club} />
      <Names club={club} />
      <RemoveClub
        id={id}
        label={remove.action}
        question={remove.question(club.data.name)}
        action={remove.confirm}
      >
        <p>{remove.warning(club.results.length)}</p>
        {needsCopy && (
          <p>
            <strong>{home.needsCopy}</strong>
          </p>
        )}
      </RemoveClub>
    </>
  );
}
