import './online.css';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import type { Game } from '../../engine/game.ts';
import { parseRules } from '../../engine/options.ts';
import { unwrap } from '../../engine/refusal.ts';
import { GAME_IDS, GAMES, type GameId } from '../../games/list.ts';
import { isEditable, type KnownClub, knownClub } from '../club/known-clubs.ts';
import { currentSettings } from '../settings/store.ts';
import { GameChoice } from '../setup/choices.tsx';
import { useText } from '../text/useText.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { createTable, type Reply } from './api.ts';
import { amendTable, tablePath } from './known-tables.ts';
import { NameForm } from './NameForm.tsx';
import { sitDown } from './seating.ts';
import { useOnlineText } from './text/useOnlineText.ts';
import { useRequest } from './useRequest.tsx';

async function openTable(game: GameId, name: string, club?: KnownClub): Promise<Reply<string>> {
  const { options, seats }: Game = GAMES[game];
  const rules = unwrap(parseRules(options, currentSettings().rules[game], 'ignore'));
  const terms = { game, rules, seats: Array(seats).fill('human'), lobby: true, club: club?.id };
  const reply = await createTable(terms, club?.editKey);
  if (!reply.ok) return reply;
  const { id, hostToken } = reply.value;
  amendTable(id, { hostToken, game, club: club?.id });
  // Should this fail, the lobby asks for the name again.
  await sitDown(id, name);
  return { ok: true, value: id };
}

export default function NewTableScreen(): ReactNode {
  const text = useOnlineText();
  const { home } = useText();
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const [game, setGame] = useState(GAME_IDS.find((id) => id === search.get('game')) ?? 'hearts');
  const { busy, complaint, send } = useRequest();
  const wanted = knownClub(search.get('club') ?? '');
  const club = wanted && isEditable(wanted) ? wanted : undefined;

  function create(name: string): void {
    send(
      () => openTable(game, name, club),
      (id) => navigate(tablePath(id), { replace: true }),
    );
  }

  return (
    <Page title={home.friends}>
      <p>{text.create.about}</p>
      {club && <Notice>{text.club.willFile(club.name)}</Notice>}
      {!club && search.has('club') && <Notice>{text.club.notEditor}</Notice>}
      <div className="panel stack">
        <GameChoice hint={home.about[game]} value={game} onChange={setGame} />
        <NameForm
          offered={club?.players ?? []}
          taken={[]}
          action={text.create.submit}
          busy={busy}
          complaint={complaint}
          onSubmit={create}
        />
      </div>
    </Page>
  );
}
