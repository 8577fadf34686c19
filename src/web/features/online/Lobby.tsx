import { useStore } from '@nanostores/react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { levelIn } from '../../../games/list.ts';
import { useSettings } from '../../platform/settings.ts';
import { Announcer } from '../../table/parts.tsx';
import { Button } from '../../ui/Button.tsx';
import { LevelChoice } from '../../ui/forms/choices.tsx';
import { FaceChoice } from '../../ui/forms/settings.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { useLasting } from '../../ui/timing.ts';
import { NewTableLink } from './arrival.tsx';
import { ClubLink } from './ClubLink.tsx';
import { command } from './data/api.ts';
import { asHost, isHost } from './data/hosting.ts';
import { knownTables } from './data/known-tables.ts';
import { clubNamesAt, namesAt } from './data/names.ts';
import { sitDown } from './data/seating.ts';
import type { JoinedTable } from './data/useTable.ts';
import { LeaveDialog } from './leaving.tsx';
import { NameForm } from './NameForm.tsx';
import { NoticeOffer } from './notices/NoticeOffer.tsx';
import { Remind } from './notices/Remind.tsx';
import { PaceChoice, PaceNote } from './pace.tsx';
import { ForcedCards } from './play/ForcedCards.tsx';
import { InviteLink, OwnLink } from './TableLinks.tsx';
import { LobbyRules, Seating } from './terms.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly table: JoinedTable;
}

function freeSeats({ view }: JoinedTable): number {
  return view.seats.filter(({ name, bot }) => name === null && bot === null).length;
}

function Join({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { id, asked } = table.known;
  // A request that went unanswered may have taken the last seat, and is then sent again.
  if (freeSeats(table) === 0 && !asked) return !isHost(table) && <Notice>{text.full}</Notice>;
  return (
    <Section title={text.join} roomy>
      <NameForm
        club={clubNamesAt(table)}
        taken={namesAt(table.view)}
        action={text.sitDown}
        request={(name) => sitDown(id, name)}
      />
    </Section>
  );
}

/** A reload is over sooner, and not worth a word. */
const HOST_MISSED_MS = 10_000;

/** Once the time has come. It is keyed by that time, so the wait is worked out once. */
function TakeOver({ table, from }: Props & { readonly from: number }): ReactNode {
  const { lobby: text, failures } = useOnlineText();
  const { complaint, send } = useRequest(failures);
  const { dayAndTime } = useFigures();
  const [wait] = useState(from - Date.now());
  const isDue = useLasting(true, wait) || wait <= 0;
  const isMissed = useLasting(true, HOST_MISSED_MS);
  const { id, token } = table.known;
  if (!isDue) return isMissed && <p className="quiet">{text.takeOverFrom(dayAndTime(from))}</p>;
  const button = (
    <Button onClick={() => send(() => command(id, 'take-over', token, {}))}>{text.takeOver}</Button>
  );
  return (
    <>
      <Notice action={button}>{text.abandoned}</Notice>
      {complaint}
    </>
  );
}

/** What a guest with a seat is waiting for. */
function Waiting({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { host, seats, takeOverFrom } = table.view;
  const hostSeat = host === null ? undefined : seats[host];
  return (
    <>
      <Notice>{text.seated(hostSeat?.name ?? text.theHost)}</Notice>
      {table.view.pace === 'slow' && <Remind id={table.known.id} view={table.view} />}
      {takeOverFrom !== null && hostSeat?.presence !== 'here' && (
        <TakeOver key={takeOverFrom} table={table} from={takeOverFrom} />
      )}
    </>
  );
}

function Start({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { game } = table.view;
  const level = levelIn(game, useSettings().level);
  const { busy, complaint, send } = useRequest(useOnlineText().failures);
  const { setup } = useText();
  const free = freeSeats(table);
  if (namesAt(table.view).length === 0) return null;
  return (
    <>
      {free > 0 && <LevelChoice game={game} />}
      {complaint}
      <Button
        kind={free > 0 ? 'large' : 'primary large'}
        aria-disabled={busy}
        onClick={() => send(() => asHost(table, 'start', { level }))}
      >
        {free > 0 ? text.startWithBots(free) : setup.start}
      </Button>
    </>
  );
}

function Leave({ table: { known, view } }: Props): ReactNode {
  const words = useOnlineText().leaving.leave;
  const [, navigate] = useLocation();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setIsAsking(true)}>{words.action}</Button>
      {isAsking && (
        <LeaveDialog
          known={known}
          view={view}
          words={words}
          onLeft={() => navigate('/')}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

export function Lobby({
  table,
  linkNotice,
}: Props & { readonly linkNotice: ReactNode }): ReactNode {
  const text = useOnlineText();
  const words = useWords();
  const isSaved = useStore(knownTables.saved);
  const { known, view } = table;
  const hosts = isHost(table);
  const isGuest = !hosts && view.seat !== null && Boolean(known.token);
  // Whoever made the table knows that they host it. Anyone else must be told.
  const [cameAsMaker] = useState(hosts && Boolean(known.hostToken));
  const names = namesAt(view);
  const arrivals = `${text.seats.title}: ${words.list(names)}.`;
  const invitation = (
    <section className="panel stack tight">
      {/* On a phone the seats lie below the fold, and the host wants to see people arrive. */}
      {hosts && names.length > 1 && <strong>{arrivals}</strong>}
      <InviteLink id={known.id} hint={text.links.invitationHint} />
    </section>
  );

  if (view.closed) {
    return (
      <Page title={text.lobby.closed}>
        <p>{text.lobby.closedAbout}</p>
        <NewTableLink />
        <p>
          <ClubLink table={table} />
        </p>
      </Page>
    );
  }
  return (
    <Page title={text.lobby.title(words.games[view.game])}>
      {linkNotice && <div className="floating">{linkNotice}</div>}
      {view.club && (
        <div className="row">
          <p>{text.club.willFile(view.club.name)}</p>
          <ClubLink table={table} />
        </div>
      )}
      {table.unseated && <Notice>{text.lobby.unseated}</Notice>}
      {!isSaved && known.token && <Notice>{text.links.unsaved}</Notice>}
      {!hosts && <PaceNote pace={view.pace} />}
      {!known.token && !known.offered && <Join table={table} />}
      {isGuest && <Waiting table={table} />}
      {hosts && !cameAsMaker && <Notice>{text.lobby.nowHost}</Notice>}
      {hosts && <PaceChoice table={table} />}
      {view.pace === 'slow' && <NoticeOffer id={known.id} />}
      {hosts && invitation}
      <Section title={text.seats.title} roomy>
        <Seating table={table} />
        {hosts && <Start table={table} />}
      </Section>
      <LobbyRules table={table} />
      {view.seat !== null && <FaceChoice />}
      <ForcedCards table={table} />
      {isGuest && invitation}
      <OwnLink table={table} />
      {(hosts || known.token) && <Leave table={table} />}
      <Announcer line={names.length > 0 ? arrivals : null} />
    </Page>
  );
}
