import './overview.css';
import { ArrowDown, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { localDay } from '../../../club/day.ts';
import type { Entry } from '../../../club/protocol.ts';
import type { MatchResult } from '../../../club/result.ts';
import { Notice } from '../../ui/Notice.tsx';
import { type Club, clubPath } from '../club.ts';
import { Import } from '../files/Import.tsx';
import { ResultDialog } from '../results/ResultDialog.tsx';
import { ResultList } from '../results/ResultList.tsx';
import { useClubText } from '../text/useClubText.ts';
import { Actions } from './Actions.tsx';
import { type Filter, Filters, isWithin, settleFilter } from './Filters.tsx';
import { jumpTo, useJumpAfterImport } from './places.ts';
import { Statistics } from './Statistics.tsx';

/** Until a club has seen a few changes, its editor is reminded to keep the link. */
const CHANGES_WITH_REMINDER = 3;
/** A longer list gets a button that leads past it. */
const SHORT_LIST = 10;

interface Editing {
  readonly entry: Entry | null;
  readonly start: MatchResult;
}

export function Overview({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText().overview;
  const [search, setSearch] = useSearchParams();
  const { entries, canEdit, revision } = club.data;
  const [wanted, setWanted] = useState<Partial<Filter>>({});
  const [editing, setEditing] = useState<Editing | null>(null);
  const filter = useMemo(() => settleFilter(wanted, club.results), [wanted, club.results]);
  const chosen = useMemo(
    () => entries.filter(({ result }) => isWithin(filter, result)),
    [entries, filter],
  );
  const counted = useMemo(
    () => chosen.filter(({ result }) => filter.withBots || !result.withBots),
    [chosen, filter],
  );
  const results = useMemo(() => counted.map(({ result }) => result), [counted]);

  function add(): void {
    const start = { date: localDay(new Date()), game: filter.game, winners: [] };
    setEditing({ entry: null, start });
  }

  // The first screen's short cut to a new result.
  useEffect(() => {
    if (!search.has('add')) return;
    setSearch({}, { replace: true });
    if (canEdit) add();
  });

  useJumpAfterImport(club);

  function showSaved(result: MatchResult): void {
    if (!isWithin(filter, result)) setWanted({ game: result.game, withBots: filter.withBots });
  }

  const latest = counted.at(-1);
  const edit = (entry: Entry): void => setEditing({ entry, start: entry.result });
  const linksButton = (
    <Link href={clubPath(club.access.id, 'manage')} className="button">
      {text.showLinks}
    </Link>
  );
  const reminder = canEdit && revision < CHANGES_WITH_REMINDER && (
    <div className="full-width">
      <Notice action={linksButton}>{text.saveYourLink}</Notice>
    </div>
  );
  const chartsButton = results.length > 0 && chosen.length > SHORT_LIST && (
    <button type="button" className="button" onClick={() => jumpTo('charts')}>
      <ArrowDown />
      {text.toCharts}
    </button>
  );
  return (
    <>
      {canEdit && <Actions club={club.access.id} game={filter.game} onAdd={add} />}
      {entries.length === 0 ? (
        <>
          <p>{text.empty}</p>
          {canEdit && <Import club={club} />}
          {reminder}
        </>
      ) : (
        <>
          <Filters results={club.results} filter={filter} wanted={wanted} onChange={setWanted} />
          <Statistics
            results={results}
            leftOut={chosen.length - counted.length}
            game={filter.game}
            onEditLatest={canEdit && latest ? () => edit(latest) : null}
          >
            {reminder}
            <ResultList entries={chosen} onEdit={canEdit ? edit : null} action={chartsButton} />
          </Statistics>
          <p>
            <button type="button" className="button" onClick={() => window.print()}>
              <Printer />
              {text.print}
            </button>
          </p>
        </>
      )}
      {editing && (
        <ResultDialog
          {...editing}
          club={club}
          onSaved={showSaved}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
