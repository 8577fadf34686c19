import type { ReactNode } from 'react';
import type { GameId } from '../../../games/list.ts';
import { ideaCosts } from '../../../history/figures.ts';
import type { MatchSummary } from '../../../history/kept.ts';
import { ideaPath } from '../../platform/addresses.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { DetourLink, enoughToReturn } from '../../ui/DetourLink.tsx';
import { Section } from '../../ui/Page.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useIdeas } from '../coach/Explanation.tsx';
import { useHistoryText } from './text.ts';

const SHOWN_AT_FIRST = 5;

interface Props {
  readonly game: GameId;
  readonly entries: readonly MatchSummary[];
}

/** Which ideas the mistakes have missed, and whether they cost less than they did. */
export function IdeaCosts({ game, entries }: Props): ReactNode {
  const text = useHistoryText().ideas;
  const ideas = useIdeas(game);
  const { tenths } = useFigures();
  const costs = ideaCosts(entries).filter(({ idea }) => idea in ideas);
  if (costs.length === 0) return null;
  const hasTrend = costs.some(({ trend }) => trend);
  const markOf = (idea: string): string => `${game} ${idea}`;
  const rows = costs.map(({ idea, total, trend }) => {
    const name = ideas[idea]?.name ?? idea;
    const link = (
      <DetourLink
        key={idea}
        mark={markOf(idea)}
        href={ideaPath(game, idea)}
        label={name}
        className="in-text"
      >
        {name}
      </DetourLink>
    );
    return [link, ...(trend ?? [total]).map(tenths)];
  });
  const marks = costs.map(({ idea }) => markOf(idea));
  return (
    <Section title={text.title} note={hasTrend ? text.trend : text.noTrend}>
      <p className="quiet">{text.note}</p>
      <DataTable
        label={text.title}
        head={hasTrend ? [text.idea, text.before, text.lately] : [text.idea, text.points]}
        rows={rows}
        atFirst={enoughToReturn(marks, SHOWN_AT_FIRST)}
      />
    </Section>
  );
}
