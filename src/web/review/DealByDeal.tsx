import { ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { at } from '../../cards/at.ts';
import type { Outcome } from '../../engine/game.ts';
import { BarChart } from '../charts/BarChart.tsx';
import type { DealFindings, KeptMatch } from '../history/kept.ts';
import { signed } from '../text/format.ts';
import { useFigures } from '../text/useFigures.ts';
import { useText } from '../text/useText.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { DetourLink, enoughToReturn } from './DetourLink.tsx';
import { replayPath } from './replay-path.ts';
import { useReviewText } from './text/useReviewText.ts';

const SHOWN_AT_FIRST = 24;
const NOT_YET = '–';

interface Props {
  readonly match: KeptMatch;
  readonly outcomes: readonly Outcome[];
  /** As far as the review has come. */
  readonly deals: readonly DealFindings[];
}

function markOf(deal: number): string {
  return `deal ${deal}`;
}

function ReplayLink({
  match,
  deal,
}: {
  readonly match: KeptMatch;
  readonly deal: number;
}): ReactNode {
  const text = useReviewText().deals;
  const { common } = useText();
  const path = useMemo(() => replayPath(match, deal), [match, deal]);
  return (
    <DetourLink mark={markOf(deal)} href={path} label={text.replay(common.deal(deal + 1))}>
      {deal + 1}
      <ChevronRight />
    </DetourLink>
  );
}

export function DealByDeal({ match, outcomes, deals }: Props): ReactNode {
  const text = useReviewText().deals;
  const { table } = useText();
  const { tenths } = useFigures();
  const bars = useMemo(
    () =>
      outcomes.map((_, deal) => ({
        label: String(deal + 1),
        value: -(deals[deal]?.account.play ?? 0),
      })),
    [outcomes, deals],
  );
  const rows = outcomes.map(({ points }, deal) => {
    const found = deals[deal];
    const mark = found?.standIn === null ? '' : '*';
    return [
      <ReplayLink key="replay" match={match} deal={deal} />,
      signed(at(points, match.seat)),
      found ? tenths(-found.account.play) + mark : NOT_YET,
      found?.mistakes.length ?? NOT_YET,
    ];
  });
  return (
    <section className="panel stack tight deal-by-deal">
      <h2>{text.title}</h2>
      {bars.length > 1 && deals.length > 0 && <BarChart title={text.chart} bars={bars} />}
      <DataTable
        label={text.title}
        head={[table.dealColumn, text.points, text.loss, text.mistakes]}
        rows={rows}
        atFirst={enoughToReturn([...outcomes.keys()].map(markOf), SHOWN_AT_FIRST)}
      />
      {deals.some(({ standIn }) => standIn !== null) && <p className="quiet">{text.stoodIn}</p>}
      <p className="quiet">{text.note}</p>
    </section>
  );
}
