import './club.css';
import { useStore } from '@nanostores/react';
import { type ReactNode, useMemo } from 'react';
import { Link, Redirect, useSearchParams } from 'wouter';
import { EXAMPLE_RESULTS } from '../../../club/example.ts';
import { playersOf } from '../../../club/names.ts';
import { clubPath } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { Alert, Notice } from '../../ui/messages.tsx';
import { Page } from '../../ui/Page.tsx';
import { messageFor } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { ChangeNotice, History } from './changes.tsx';
import { DeviceNote } from './DeviceClub.tsx';
import { isOnDevice } from './data/access.ts';
import { type Club, EXAMPLE_ID, latestChange, useClub } from './data/club.ts';
import { forgetClub, knownClub, knownClubs } from './data/known-clubs.ts';
import { DeletedClub } from './deleting.tsx';
import { Files } from './files/Files.tsx';
import { ForgetClub, Manage } from './Manage.tsx';
import { MovedClub } from './MovedClub.tsx';
import { memberIn } from './overview/address.ts';
import { Overview } from './overview/Overview.tsx';
import { useDeletingText } from './text/deleting.ts';
import { useClubText } from './text/useClubText.ts';

const TABS = { overview: Overview, files: Files, history: History, manage: Manage };
type Tab = keyof typeof TABS;

function tabsOf({ access, data }: Club): readonly Tab[] {
  if (access.id === EXAMPLE_ID) return ['overview', 'files'];
  return data.canEdit
    ? ['overview', 'files', 'history', 'manage']
    : ['overview', 'files', 'manage'];
}

interface FrameProps {
  readonly club: Club;
  readonly tab: string;
  readonly children: ReactNode;
}

function ClubFrame({ club, tab, children }: FrameProps): ReactNode {
  const text = useClubText();
  const { id } = club.access;
  const tabs = tabsOf(club);
  const current = tabs.find((name) => name === tab);
  if (!current) return <Redirect to={clubPath(id)} replace />;
  const Content = TABS[current];
  return (
    <Page title={club.data.name} wide>
      <nav className="tabs" aria-label={club.data.name}>
        {tabs.map((name) => (
          <Link
            key={name}
            href={clubPath(id, name === 'overview' ? '' : name)}
            aria-current={name === current ? 'page' : undefined}
            onClick={() => latestChange.set(null)}
          >
            {text.tabs[name]}
          </Link>
        ))}
      </nav>
      {children}
      <Content club={club} />
      <ChangeNotice club={club} />
    </Page>
  );
}

function ExampleClub({ tab }: { readonly tab: string }): ReactNode {
  const text = useClubText().clubs;
  const club = useMemo((): Club => {
    const entries = EXAMPLE_RESULTS.map((result, id) => ({ id, revision: 0, result }));
    return {
      access: { id: EXAMPLE_ID, editKey: null },
      data: {
        name: text.example,
        revision: 0,
        entries,
        about: '',
        members: playersOf(EXAMPLE_RESULTS).map((name, id) => ({ id, name, former: [] })),
        aliases: [],
        canEdit: false,
      },
      corrections: [],
      results: EXAMPLE_RESULTS,
      run: async () => ({ ok: false, failure: 'wrong-key' }),
      refresh: async () => {},
    };
  }, [text.example]);
  return (
    <ClubFrame club={club} tab={tab}>
      <p className="quiet">{text.exampleNote}</p>
    </ClubFrame>
  );
}

interface Props {
  readonly id: string;
  readonly tab: string;
  /** What is being played just now, which other features know about. */
  readonly underWay?: ReactNode;
}

function StoredClub({ id, tab, underWay }: Props): ReactNode {
  const text = useClubText();
  const { club, keyRefused, fetchedAt, failure, restorableUntil, refresh } = useClub(id);
  const { damaged } = useDeletingText();
  const figures = useFigures();
  const [search] = useSearchParams();
  const linksSaved = useStore(knownClubs.saved);
  const retry = <Button onClick={refresh}>{text.common.retry}</Button>;

  if (club) {
    return (
      <ClubFrame club={club} tab={tab}>
        {failure && (
          <Notice action={retry}>
            {messageFor(failure, text.failures)} {text.common.stale(figures.dayAndTime(fetchedAt))}
          </Notice>
        )}
        {club.data.damaged && <Notice>{damaged(club.data.damaged.length)}</Notice>}
        {keyRefused && <Notice>{text.links.invalidKey}</Notice>}
        {!linksSaved && !isOnDevice(id) && <Notice>{text.links.unsaved}</Notice>}
        {isOnDevice(id) && tab !== 'manage' && <DeviceNote id={id} />}
        {tab === 'overview' && !memberIn(search, club.data.members) && underWay}
      </ClubFrame>
    );
  }
  if (restorableUntil) return <DeletedClub id={id} until={restorableUntil} refresh={refresh} />;
  if (failure === 'moved') return <MovedClub id={id} />;
  if (!failure) {
    return (
      <Page title={knownClub(id)?.name ?? text.common.club} wide>
        <p role="status">{text.common.loading}</p>
      </Page>
    );
  }
  return (
    <Page title={text.common.cannotOpen}>
      <Alert>{messageFor(failure, text.failures)}</Alert>
      <div className="row">
        {!['needs-server', 'not-here'].includes(failure) && retry}
        {['no-club', 'needs-server'].includes(failure) && knownClub(id) && <ForgetClub id={id} />}
        {failure === 'not-here' && knownClub(id) && (
          <Link href="/clubs" className="button" onClick={() => forgetClub(id)}>
            {text.links.forget}
          </Link>
        )}
      </div>
    </Page>
  );
}

export default function ClubScreen(props: Props): ReactNode {
  return props.id === EXAMPLE_ID ? <ExampleClub tab={props.tab} /> : <StoredClub {...props} />;
}
