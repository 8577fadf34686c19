import { useStore } from '@nanostores/react';
import { Globe } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { tablePath } from '../../platform/addresses.ts';
import { MatchRow } from '../../ui/MatchRow.tsx';
import { standingLine, useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { fetchTable } from './data/api.ts';
import { type KnownTable, knownTable, knownTables } from './data/known-tables.ts';
import {
  fetchNews,
  isMineToStart,
  isMyTurn,
  isWatched,
  seatIn,
  type TableNews,
  tablesToShow,
} from './data/news.ts';
import { LeaveDialog } from './leaving.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

const REFRESH_MS = 15_000;

function useNews(tables: readonly KnownTable[]): Readonly<Record<string, TableNews>> {
  const [news, setNews] = useState<Record<string, TableNews>>({});
  const ids = tables.map(({ id }) => id).join(' ');
  useEffect(() => {
    async function refresh(id: string): Promise<void> {
      const latest = await fetchNews(id);
      setNews((before) => ({ ...before, [id]: latest }));
    }
    function refreshAll(isAgain: boolean): void {
      if (document.hidden) return;
      for (const id of ids.split(' ')) {
        const table = knownTable(id);
        if (table && isWatched(table, isAgain)) refresh(id);
      }
    }
    const look = (): void => refreshAll(false);
    look();
    const timer = setInterval(() => refreshAll(true), REFRESH_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [ids]);
  return news;
}

interface RowProps {
  readonly known: KnownTable;
  readonly news: TableNews;
}

interface ForgetProps extends RowProps {
  readonly summary: ReactNode;
  onClose(): void;
}

function Forget({ known, news, summary, onClose }: ForgetProps): ReactNode {
  const words = useOnlineText().leaving.forget;
  const [lobbySeat, setLobbySeat] = useState<Seat | null>();
  const { id, token } = known;
  const seen = news?.ok ? news.value : null;
  const isLobby = seen?.phase === 'lobby';

  // Only the token tells for sure which seat in a lobby is ours, and no bot stands in there.
  useEffect(() => {
    if (!isLobby) return;
    fetchTable(id, token).then((reply) => {
      if (reply.ok) setLobbySeat(reply.value.seat);
      else if (reply.failure === 'wrong-token') setLobbySeat(null);
    });
  }, [id, token, isLobby]);

  const seat = isLobby ? lobbySeat : seatIn(known);
  const view = seen && seat !== undefined ? { ...seen, seat } : null;
  const isGone = news?.ok === false && ['no-table', 'damaged-table'].includes(news.failure);
  return (
    <LeaveDialog known={known} view={view} isGone={isGone} words={words} onClose={onClose}>
      {summary}
    </LeaveDialog>
  );
}

function TableRow({ known, news }: RowProps): ReactNode {
  const { list: text, leaving } = useOnlineText();
  const common = useText();
  const words = useWords();
  const { recentDay, dayAndTime } = useFigures();
  const view = news?.ok ? news.value : null;
  const game = view?.game ?? known.game;
  const title = [game ? words.games[game] : common.home.friends, view && recentDay(view.changedAt)];
  const people = view?.seats.flatMap(({ name, bot }) => (bot ? [] : (name ?? []))) ?? [];
  const names = view?.seats.map(({ name }) => name ?? '') ?? [];

  function standing(): string {
    if (!news) return '…';
    if (!news.ok && news.failure === 'damaged-table') return text.damaged;
    if (!news.ok) return news.failure === 'no-table' ? text.gone : text.unknown;
    const { closed, phase, snapshot, seats } = news.value;
    if (closed) return text.closed;
    if (known.seat === null && known.token) return text.unseated;
    if (isMineToStart(known, news)) return text.yoursToStart;
    if (phase !== 'playing') return text[phase];
    const { wait, standIn, presence } = seats[seatIn(known) ?? -1] ?? {};
    if (wait?.warned && wait.standInFrom && presence !== 'away')
      return text.playBy(dayAndTime(wait.standInFrom));
    if (wait) return common.table.yourTurn;
    if (standIn) return text.botPlays;
    const awaited = snapshot?.toAct.map((seat) => names[seat] ?? '') ?? [];
    return awaited.length > 0 ? common.table.waitingFor(words.list(awaited)) : '…';
  }

  const isUrgent = isMyTurn(known, news);
  const note = (
    <>
      <span className="table-news">{isUrgent ? <strong>{standing()}</strong> : standing()}</span>{' '}
      <span className="table-people">
        {view?.snapshot ? standingLine(names, view.totals) : people.join(', ')}
      </span>
    </>
  );
  return (
    <MatchRow
      className="open-table"
      icon={Globe}
      title={title.filter(Boolean).join(' · ')}
      note={note}
      href={tablePath(known.id)}
      action={view?.over ? text.seeResult : undefined}
      urgent={isUrgent}
      removal={{ remove: leaving.forget.action }}
      ask={(summary, close) => (
        <Forget known={known} news={news} summary={summary} onClose={close} />
      )}
    />
  );
}

interface Props {
  /** Without it, all are shown. */
  readonly most: number | undefined;
  onHidden(count: number): void;
}

/** The first screen's rows for online tables, each with its latest news. */
export default function OpenTables({ most, onHidden }: Props): ReactNode {
  const tables = useStore(knownTables);
  const news = useNews(tables);
  const open = tables.filter(({ endedAt }) => !endedAt);
  const shown = tablesToShow(open, news, most);
  const hidden = open.length - shown.length;
  useEffect(() => onHidden(hidden), [onHidden, hidden]);
  return shown.map((known) => <TableRow key={known.id} known={known} news={news[known.id]} />);
}
