import './under-way.css';
import { useStore } from '@nanostores/react';
import { Globe, type LucideIcon, NotebookPen } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import type { ListedPad } from '../../../club/pad/live.ts';
import type { ListedTable } from '../../../online/listed-table.ts';
import { followingPath, useUnderWay } from '../../features/club/data/under-way.ts';
import { useAgo } from '../../features/club/text/ago.ts';
import { knownTables } from '../../features/online/data/known-tables.ts';
import { pads } from '../../features/pad/pads.ts';
import { padPath, tablePath } from '../../platform/addresses.ts';
import { standingLine } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { type OwnPart, partAt, useRematches } from './own-seats.ts';
import { useUnderWayText } from './text.ts';

/** Few, so that the club's results stay within reach. */
const SHOWN_AT_FIRST = 3;
const QUARTER_MS = 15 * 60_000;

interface RowProps {
  readonly icon: LucideIcon;
  readonly game: string;
  readonly kind: string;
  readonly people: string;
  readonly news: string;
  /** The links that lead into it. */
  readonly children: (describedBy: string) => ReactNode;
}

function Row({ icon: Icon, game, kind, people, news, children }: RowProps): ReactNode {
  const id = useId();
  return (
    <li>
      <div id={id} className="under-way-summary">
        <span>
          <Icon /> <strong>{game}</strong> <span className="quiet">{kind}</span>
        </span>
        <span>{people}</span>
        <span className="quiet">{news}</span>
      </div>
      <div className="row">{children(id)}</div>
    </li>
  );
}

interface Where {
  readonly club: string;
  readonly now: number;
}

function TableRow({ club, now, table }: Where & { readonly table: ListedTable }): ReactNode {
  const text = useUnderWayText();
  const words = useWords();
  const ago = useAgo();
  const { seats, totals, waits } = table;
  const part = partAt(table);
  const names = seats.map(({ name, isBot }) => name ?? (isBot ? text.bot : ''));
  const free = seats.filter(({ isOpen }) => isOpen).length;

  function progress(): string {
    if (!totals) return text.notStarted;
    if (waits.length === 0) return text.playing;
    const when = ago(now - Math.min(...waits.map(({ since }) => since)));
    if (part === 'play') return text.yourTurn(when);
    return text.turnOf(words.list(waits.map(({ seat }) => names[seat] ?? '')), when);
  }

  return (
    <Row
      icon={Globe}
      game={words.games[table.game]}
      kind={text.paces[table.pace]}
      people={totals ? standingLine(names, totals) : names.filter(Boolean).join(', ')}
      news={free > 0 ? `${progress()} ${text.free(free)}` : progress()}
    >
      {(describedBy) => (
        // The club's id is its link, so it stays out of an address that may be passed on.
        <Link
          href={tablePath(table.id)}
          state={{ club }}
          className={part === 'play' ? 'button primary' : 'button'}
          aria-describedby={describedBy}
        >
          {text.actions[part]}
        </Link>
      )}
    </Row>
  );
}

function PadRow({ club, now, pad }: Where & { readonly pad: ListedPad }): ReactNode {
  const text = useUnderWayText();
  const { home } = useText();
  const ago = useAgo();
  const isKeptHere = useStore(pads.records).has(pad.id);
  return (
    <Row
      icon={NotebookPen}
      game={useWords().games[pad.game]}
      kind={text.onPad}
      people={standingLine(pad.players, pad.totals)}
      news={text.padAt(pad.deals + 1, ago(now - pad.heardAt))}
    >
      {(describedBy) => (
        <>
          {isKeptHere && (
            <Link href={padPath(pad.id)} className="button" aria-describedby={describedBy}>
              {home.continue}
            </Link>
          )}
          <Link
            href={followingPath(club, pad.id)}
            className="button"
            aria-describedby={describedBy}
          >
            {text.actions.follow}
          </Link>
        </>
      )}
    </Row>
  );
}

/** Those that moved within the same quarter of an hour keep their order from card to card. */
function tablesWith(part: OwnPart, tables: readonly ListedTable[], now: number): ListedTable[] {
  const age = ({ changedAt }: ListedTable): number => Math.trunc((now - changedAt) / QUARTER_MS);
  const chosen = tables.filter((table) => partAt(table) === part);
  return chosen.sort((one, other) => age(one) - age(other) || one.id.localeCompare(other.id));
}

/** The club's open tables and score pads. It takes no room while there are none. */
export function UnderWay({ club }: { readonly club: string }): ReactNode {
  const text = useUnderWayText();
  const { value, failure } = useUnderWay(club);
  const { now = 0, tables = [], pads: listedPads = [] } = value ?? {};
  useStore(knownTables);
  useRematches(tables);

  function rowsOf(part: OwnPart): ReactNode[] {
    return tablesWith(part, tables, now).map((table) => (
      <TableRow key={table.id} club={club} now={now} table={table} />
    ));
  }
  const padRows = listedPads.map((pad) => <PadRow key={pad.id} club={club} now={now} pad={pad} />);
  const rows = [rowsOf('play'), padRows, rowsOf('open'), rowsOf('sit'), rowsOf('watch')].flat();
  const [shown, more] = useFirstFew(rows, SHOWN_AT_FIRST, text.more);

  if (rows.length === 0) return null;
  return (
    <section className="panel under-way">
      <h2>{text.title}</h2>
      {failure && <p className="quiet">{text.stale}</p>}
      <ul className="lines">{shown}</ul>
      {more}
    </section>
  );
}
