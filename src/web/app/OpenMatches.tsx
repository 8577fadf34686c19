import { useStore } from '@nanostores/react';
import { Bot, NotebookPen } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { type Pad, standingOf } from '../../club/pad/pad.ts';
import type { OpenMatch } from '../../solo/news.ts';
import { knownTables } from '../features/online/data/known-tables.ts';
import { latestFirst, pads, removePad } from '../features/pad/pads.ts';
import { matchPath, padPath } from '../platform/addresses.ts';
import { Button } from '../ui/Button.tsx';
import { MatchRow } from '../ui/MatchRow.tsx';
import { CrashGuard } from '../ui/problems.tsx';
import { standingLine, useFigures } from '../ui/text/figures.ts';
import { useText, useWords } from '../ui/text/useText.ts';

const OpenTables = lazy(() => import('../features/online/OpenTables.tsx'));

/** Few, so that "Play now" stays in sight. Tables get more room, as others wait at them. */
const SHOWN_AT_FIRST = { tables: 3, pads: 1, matches: 1 };

function SoloRow({ match, onRemove }: { readonly match: OpenMatch; onRemove(): void }): ReactNode {
  const { common, home } = useText();
  const game = useWords().games[match.terms.game];
  const when = useFigures().recentDay(match.playedAt);
  const names = match.terms.players.map(({ name }) => name || common.you);
  const title = match.terms.day
    ? [game, home.dailyDeal]
    : [game, common.deal(match.dealIndex + 1), match.origin && home.sameCards];
  return (
    <MatchRow
      icon={Bot}
      title={title.filter(Boolean).join(' · ')}
      note={`${when} · ${standingLine(names, match.totals)}`}
      href={matchPath(match.id)}
      onRemove={onRemove}
    />
  );
}

function PadRow({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const { common, home } = useText();
  return (
    <MatchRow
      icon={NotebookPen}
      title={`${useWords().games[pad.game]} · ${common.deal(pad.deals.length + 1)}`}
      note={`${home.pad} · ${standingLine(pad.players, standingOf(pad).totals)}`}
      href={padPath(id)}
      onRemove={() => removePad(id)}
    />
  );
}

interface Props {
  readonly matches: readonly OpenMatch[];
  onRemove(id: string): void;
}

/** All that is under way: online tables, score pads and matches against bots. */
export function OpenMatches({ matches, onRemove }: Props): ReactNode {
  const text = useText();
  const [showsAll, setShowsAll] = useState(false);
  const tables = useStore(knownTables);
  useStore(pads.records);
  const [hiddenTables, setHiddenTables] = useState(0);
  const openPads = latestFirst(pads).filter(({ pad }) => !standingOf(pad).winners);
  const most = showsAll ? null : SHOWN_AT_FIRST;
  const shown = {
    pads: openPads.slice(0, most?.pads),
    matches: matches.slice(0, most?.matches),
  };
  const count = openPads.length + matches.length;
  const isEmpty = count === 0 && tables.every(({ endedAt }) => endedAt);

  // Hidden rather than gone, as a finished table is still watched for a rematch.
  return (
    <section className="panel open-matches" hidden={isEmpty}>
      <h2>{text.home.openMatches}</h2>
      <ul className="lines">
        <CrashGuard fallback={null}>
          {tables.length > 0 && <OpenTables most={most?.tables} onHidden={setHiddenTables} />}
        </CrashGuard>
        {shown.pads.map(({ id, pad }) => (
          <PadRow key={id} id={id} pad={pad} />
        ))}
        {shown.matches.map((match) => (
          <SoloRow key={match.id} match={match} onRemove={() => onRemove(match.id)} />
        ))}
      </ul>
      {Object.values(shown).flat().length < count + hiddenTables && (
        <Button kind="plain" onClick={() => setShowsAll(true)}>
          {text.common.showMore}
        </Button>
      )}
    </section>
  );
}
