import './online.css';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { parseRules } from '../../../engine/options.ts';
import { unwrap } from '../../../engine/refusal.ts';
import { DEFAULT_GAME, GAME_IDS, GAMES, type GameId } from '../../../games/list.ts';
import { webGame } from '../../games/list.ts';
import { tablePath } from '../../platform/addresses.ts';
import { useIsClosed } from '../../platform/invitation.ts';
import { currentSettings } from '../../platform/settings.ts';
import { GameChoice } from '../../ui/forms/choices.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page } from '../../ui/Page.tsx';
import { useCatalogue, useText } from '../../ui/text/useText.ts';
import { isOnDevice } from '../club/data/access.ts';
import { isEditable, type KnownClub, knownClub } from '../club/data/known-clubs.ts';
import { createTable, type ServerReply } from './data/api.ts';
import { amendTable } from './data/known-tables.ts';
import { namesInClub } from './data/names.ts';
import { sitDown } from './data/seating.ts';
import { NameForm } from './NameForm.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

async function openTable(
  game: GameId,
  name: string,
  club?: KnownClub,
): Promise<ServerReply<string>> {
  const { options, seats } = GAMES[game];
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
  const [game, setGame] = useState(
    GAME_IDS.find((id) => id === search.get('game')) ?? DEFAULT_GAME,
  );
  const { about } = useCatalogue(webGame(game).text);
  const wanted = knownClub(search.get('club') ?? '');
  const club = wanted && isEditable(wanted) && !isOnDevice(wanted.id) ? wanted : undefined;

  if (useIsClosed('tables')) {
    return (
      <Page title={home.friends}>
        <p>{text.failures.closed}</p>
      </Page>
    );
  }
  return (
    <Page title={home.friends}>
      <p>{text.create.about}</p>
      {club && <Notice>{text.club.willFile(club.name)}</Notice>}
      {!club && search.has('club') && <Notice>{text.club.notEditor}</Notice>}
      <div className="panel stack">
        <GameChoice hint={about} value={game} onChange={setGame} />
        <NameForm
          club={club ? namesInClub(club) : null}
          taken={[]}
          action={text.create.submit}
          request={(name) => openTable(game, name, club)}
          onDone={(id) => navigate(tablePath(id), { replace: true })}
        />
      </div>
    </Page>
  );
}
