import { useStore } from '@nanostores/react';
import { Globe } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { TableReply } from '../../../online/protocol.ts';
import { tablePath } from '../../platform/addresses.ts';
import { MatchRow } from '../../ui/MatchRow.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { fetchTable, type ServerReply } from './data/api.ts';
import { followRematch, forgetTable, type KnownTable, knownTables } from './data/known-tables.ts';
import { useOnlineText } from './text/useOnlineText.ts';

const REFRESH_MS = 15_000;
/** For so long after a match, the others may still start a rematch that belongs on the list. */
const REMATCH_WATCH_MS = 24 * 60 * 60 * 1000;

type News = ServerReply<TableReply> | undefined;

function isWatched({ endedAt, rematch }: KnownTable): boolean {
  return !endedAt || (!rematch && Date.now() - endedAt < REMATCH_WATCH_MS);
}

/** Asks as a spectator, since a token would take the seat back from a bot that stands in. */
function useNews(tables: readonly KnownTable[]): Readonly<Record<string, News>> {
  const [news, setNews] = useState<Record<string, News>>({});
  const ids = tables.map(({ id }) => id).join(' ');
  useEffect(() => {
    async function refresh(id: string): Promise<void> {
      const reply = await fetchTable(id, null);
      if (reply.ok && reply.value.rematch) followRematch(id, reply.value.rematch);
      setNews((before) => ({ ...before, [id]: reply }));
    }
    function refreshAll(): void {
      if (ids && !document.hidden) for (const id of ids.split(' ')) refresh(id);
    }
    refreshAll();
    const timer = setInterval(refreshAll, REFRESH_MS);
    document.addEventListener('visibilitychange', refreshAll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refreshAll);
    };
  }, [ids]);
  return news;
}

function TableRow({ table, news }: { readonly table: KnownTable; readonly news: News }): ReactNode {
  const text = useOnlineText().list;
  const common = useText();
  const words = useWords();
  const view = news?.ok ? news.value : null;
  const game = view?.game ?? table.game;
  const title = game ? words.games[game] : common.home.friends;
  const awaited = view?.snapshot?.toAct.map((seat) => view.seats[seat]?.name ?? '') ?? [];
  const isMyTurn = awaited.some((name) => name === table.name);
  const names = view?.seats.flatMap(({ name, bot }) => (bot ? [] : (name ?? []))) ?? [];

  function standing(): string {
    if (!news) return '…';
    if (!news.ok && news.failure === 'damaged-table') return text.damaged;
    if (!news.ok) return news.failure === 'no-table' ? text.gone : text.unknown;
    if (news.value.phase !== 'playing') return text[news.value.phase];
    return isMyTurn ? common.table.yourTurn : common.table.waitingFor(words.list(awaited));
  }

  return (
    <MatchRow
      className="open-table"
      icon={Globe}
      title={[title, names.join(', ')].filter(Boolean).join(' · ')}
      note={standing()}
      href={tablePath(table.id)}
      urgent={isMyTurn}
      removal={text}
      onRemove={() => forgetTable(table.id)}
    />
  );
}

/** The first screen's rows for online tables, each with its latest news. */
export default function OpenTables({
  shown,
}: {
  readonly shown: readonly KnownTable[];
}): ReactNode {
  const news = useNews(useStore(knownTables).filter(isWatched));
  return shown.map((table) => <TableRow key={table.id} table={table} news={news[table.id]} />);
}
