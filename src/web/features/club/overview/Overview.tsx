import './overview.css';
import { ArrowDown, Globe, NotebookPen, Plus, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { localDay } from '../../../../club/day.ts';
import type { LedgerEntry } from '../../../../club/protocol.ts';
import type { MatchResult } from '../../../../club/result.ts';
import type { GameId } from '../../../../games/list.ts';
import { clubPath } from '../../../platform/addresses.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/messages.tsx';
import { useText } from '../../../ui/text/useText.ts';
import { isOnDevice } from '../data/access.ts';
import type { Club } from '../data/club.ts';
import { Import } from '../files/Import.tsx';
import { ResultDialog } from '../results/ResultDialog.tsx';
import { ResultList } from '../results/ResultList.tsx';
import { useClubText } from '../text/useClubText.ts';
import { About } from './About.tsx';
import { amendAddress, type Filter, filterChange, filterIn, memberIn } from './address.ts';
import { Filters, isWithin, jumpTo, settleFilter, useJumpAfterImport } from './Filters.tsx';
import { MemberAddresses } from './MemberLink.tsx';
import { MemberPage } from './MemberPage.tsx';
import { Statistics } from './Statistics.tsx';

interface Props {
  readonly club: string;
  readonly game: GameId;
  onAdd(): void;
}

/** The ways for a new result to reach the club. */
function Actions({ club, game, onAdd }: Props): ReactNode {
  const text = useText().home;
  return (
    <div className="row club-actions">
      <Button kind="primary large" onClick={onAdd}>
        <Plus />
        {text.addWinner}
      </Button>
      <Link href={`/pad?club=${club}`} className="button">
        <NotebookPen />
        {text.pad}
      </Link>
      {!isOnDevice(club) && (
        <Link href={`/table?club=${club}&game=${game}`} className="button">
          <Globe />
          {text.friends}
        </Link>
      )}
    </div>
  );
}

/** Until a club has seen a few changes, its editor is reminded to keep the link. */
const CHANGES_WITH_REMINDER = 3;
/** A longer list gets a button that leads past it. */
const SHORT_LIST = 10;

interface Editing {
  readonly entry: LedgerEntry | null;
  readonly start: MatchResult;
}

export function Overview({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText().overview;
  const [search] = useSearchParams();
  const { entries, canEdit, revision } = club.data;
  const wanted = useMemo(() => filterIn(search), [search]);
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
    amendAddress({ add: null });
    if (canEdit) add();
  });

  useJumpAfterImport(club);

  function setWanted(next: Partial<Filter>): void {
    amendAddress(filterChange({ ...next, game: next.game ?? filter.game }));
  }

  function showSaved(result: MatchResult): void {
    if (!isWithin(filter, result)) setWanted({ game: result.game, withBots: filter.withBots });
  }

  const figures = { results, leftOut: chosen.length - counted.length, game: filter.game };
  const filters = (
    <Filters results={club.results} filter={filter} wanted={wanted} onChange={setWanted} />
  );
  const member = memberIn(search, club.data.members);
  if (member) {
    return (
      <MemberAddresses club={club} game={filter.game}>
        <MemberPage member={member} {...figures}>
          {filters}
        </MemberPage>
      </MemberAddresses>
    );
  }

  const latest = counted.at(-1);
  const edit = (entry: LedgerEntry): void => setEditing({ entry, start: entry.result });
  const linksButton = (
    <Link href={clubPath(club.access.id, 'manage')} className="button">
      {text.showLinks}
    </Link>
  );
  const hasEditingLink = canEdit && !isOnDevice(club.access.id);
  const reminder = hasEditingLink && revision < CHANGES_WITH_REMINDER && (
    <div className="full-width">
      <Notice action={linksButton}>{text.saveYourLink}</Notice>
    </div>
  );
  const chartsButton = results.length > 0 && chosen.length > SHORT_LIST && (
    <Button onClick={() => jumpTo('charts')}>
      <ArrowDown />
      {text.toCharts}
    </Button>
  );
  return (
    <MemberAddresses club={club} game={filter.game}>
      {canEdit && <Actions club={club.access.id} game={filter.game} onAdd={add} />}
      <About club={club} />
      {entries.length === 0 ? (
        <>
          <p>{text.empty}</p>
          {canEdit && <Import club={club} />}
          {reminder}
        </>
      ) : (
        <>
          {filters}
          <Statistics {...figures} onEditLatest={canEdit && latest ? () => edit(latest) : null}>
            {reminder}
            <ResultList entries={chosen} onEdit={canEdit ? edit : null} action={chartsButton} />
          </Statistics>
          <p>
            <Button onClick={() => window.print()}>
              <Printer />
              {text.print}
            </Button>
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
    </MemberAddresses>
  );
}
