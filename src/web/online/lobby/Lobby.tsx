import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useSettings } from '../../settings/store.ts';
import { LevelChoice } from '../../setup/choices.tsx';
import { Announcer } from '../../table/Announcer.tsx';
import { useText, useWords } from '../../text/useText.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useObserved } from '../../ui/observable.ts';
import { Page } from '../../ui/Page.tsx';
import { command } from '../api.ts';
import { amendTable, tablesSaved } from '../known-tables.ts';
import { NameForm } from '../NameForm.tsx';
import { sitDown } from '../seating.ts';
import { Invitation, OwnLink } from '../TableLinks.tsx';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useRequest } from '../useRequest.tsx';
import type { OnlineTable } from '../useTable.ts';
import { LobbyRules } from './LobbyRules.tsx';
import { Seating } from './Seating.tsx';

interface Props {
  readonly table: OnlineTable;
}

function namesAt({ view }: OnlineTable): string[] {
  return view.seats.flatMap(({ name }) => name ?? []);
}

function freeSeats({ view }: OnlineTable): number {
  return view.seats.filter(({ name, bot }) => name === null && bot === null).length;
}

function Join({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { busy, complaint, send } = useRequest();
  const { id, asked } = table.known;
  // A request that went unanswered may have taken the last seat, and is then sent again.
  if (freeSeats(table) === 0 && !asked) return <Notice>{text.full}</Notice>;
  return (
    <section className="panel stack">
      <h2>{text.join}</h2>
      <NameForm
        offered={table.view.club?.names ?? []}
        taken={asked ? [] : namesAt(table)}
        action={text.sitDown}
        busy={busy}
        complaint={complaint}
        onSubmit={(name) => send(() => sitDown(id, name))}
      />
    </section>
  );
}

function Start({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { level } = useSettings();
  const { busy, complaint, send } = useRequest();
  const { setup } = useText();
  const { id, hostToken } = table.known;
  const free = freeSeats(table);
  if (namesAt(table).length === 0) return null;
  return (
    <>
      {free > 0 && <LevelChoice />}
      {complaint}
      <button
        type="button"
        className={free > 0 ? 'button large' : 'button primary large'}
        aria-disabled={busy}
        onClick={() => send(() => command(id, 'start', hostToken, { level }))}
      >
        {free > 0 ? text.startWithBots(free) : setup.start}
      </button>
    </>
  );
}

function Leave({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const [, navigate] = useLocation();
  const { complaint, send } = useRequest();
  const { id, token } = table.known;

  function left(): void {
    amendTable(id, { token: null });
    navigate('/');
  }

  return (
    <>
      {complaint}
      <button
        type="button"
        className="button"
        onClick={() => send(() => command(id, 'leave', token, {}), left)}
      >
        {text.leave}
      </button>
    </>
  );
}

export function Lobby({
  table,
  linkNotice,
}: Props & { readonly linkNotice: ReactNode }): ReactNode {
  const text = useOnlineText();
  const words = useWords();
  const isSaved = useObserved(tablesSaved);
  const { known, view } = table;
  const isHost = Boolean(known.hostToken);
  const names = namesAt(table);
  const arrivals = `${text.seats.title}: ${words.list(names)}.`;
  const invitation = (
    <section className="panel stack tight">
      {/* On a phone the seats lie below the fold, and the host wants to see people arrive. */}
      {isHost && names.length > 1 && <strong>{arrivals}</strong>}
      <Invitation id={known.id} hint={text.links.invitationHint} />
    </section>
  );
  return (
    <Page title={text.lobby.title(words.games[view.game])}>
      {linkNotice && <div className="floating">{linkNotice}</div>}
      {view.club && <p>{text.club.willFile(view.club.name)}</p>}
      {table.unseated && <Notice>{text.lobby.unseated}</Notice>}
      {!isSaved && known.token && <Notice>{text.links.unsaved}</Notice>}
      {!known.token && !known.offered && <Join table={table} />}
      {known.token && !isHost && <Notice>{text.lobby.seated}</Notice>}
      {isHost && invitation}
      <section className="panel stack">
        <h2>{text.seats.title}</h2>
        <Seating table={table} />
        {isHost && <Start table={table} />}
      </section>
      <LobbyRules table={table} />
      {!isHost && known.token && invitation}
      <OwnLink known={known} />
      {!isHost && known.token && <Leave table={table} />}
      <Announcer line={names.length > 0 ? arrivals : null} />
    </Page>
  );
}
