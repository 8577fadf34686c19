import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { levelIn } from '../../../games/list.ts';
import { useSettings } from '../../platform/settings.ts';
import { Announcer } from '../../table/parts.tsx';
import { Button } from '../../ui/Button.tsx';
import { LevelChoice } from '../../ui/forms/choices.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { command } from './data/api.ts';
import { amendTable, knownTables } from './data/known-tables.ts';
import { sitDown } from './data/seating.ts';
import type { JoinedTable } from './data/useTable.ts';
import { NameForm } from './seats.tsx';
import { InviteLink, OwnLink } from './TableLinks.tsx';
import { LobbyRules, Seating } from './terms.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly table: JoinedTable;
}

function namesAt({ view }: JoinedTable): string[] {
  return view.seats.flatMap(({ name }) => name ?? []);
}

function freeSeats({ view }: JoinedTable): number {
  return view.seats.filter(({ name, bot }) => name === null && bot === null).length;
}

function Join({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { busy, complaint, send } = useRequest(useOnlineText().failures);
  const { id, asked } = table.known;
  // A request that went unanswered may have taken the last seat, and is then sent again.
  if (freeSeats(table) === 0 && !asked) return <Notice>{text.full}</Notice>;
  return (
    <Section title={text.join} roomy>
      <NameForm
        offered={table.view.club?.names ?? []}
        taken={asked ? [] : namesAt(table)}
        action={text.sitDown}
        busy={busy}
        complaint={complaint}
        onSubmit={(name) => send(() => sitDown(id, name))}
      />
    </Section>
  );
}

function Start({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { game } = table.view;
  const level = levelIn(game, useSettings().level);
  const { busy, complaint, send } = useRequest(useOnlineText().failures);
  const { setup } = useText();
  const { id, hostToken } = table.known;
  const free = freeSeats(table);
  if (namesAt(table).length === 0) return null;
  return (
    <>
      {free > 0 && <LevelChoice game={game} />}
      {complaint}
      <Button
        kind={free > 0 ? 'large' : 'primary large'}
        aria-disabled={busy}
        onClick={() => send(() => command(id, 'start', hostToken, { level }))}
      >
        {free > 0 ? text.startWithBots(free) : setup.start}
      </Button>
    </>
  );
}

function Leave({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const [, navigate] = useLocation();
  const { complaint, send } = useRequest(useOnlineText().failures);
  const { id, token } = table.known;

  function left(): void {
    amendTable(id, { token: null });
    navigate('/');
  }

  return (
    <>
      {complaint}
      <Button onClick={() => send(() => command(id, 'leave', token, {}), left)}>
        {text.leave}
      </Button>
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
  const isHost = Boolean(known.hostToken);
  const names = namesAt(table);
  const arrivals = `${text.seats.title}: ${words.list(names)}.`;
  const invitation = (
    <section className="panel stack tight">
      {/* On a phone the seats lie below the fold, and the host wants to see people arrive. */}
      {isHost && names.length > 1 && <strong>{arrivals}</strong>}
      <InviteLink id={known.id} hint={text.links.invitationHint} />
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
      <Section title={text.seats.title} roomy>
        <Seating table={table} />
        {isHost && <Start table={table} />}
      </Section>
      <LobbyRules table={table} />
      {!isHost && known.token && invitation}
      <OwnLink known={known} />
      {!isHost && known.token && <Leave table={table} />}
      <Announcer line={names.length > 0 ? arrivals : null} />
    </Page>
  );
}
