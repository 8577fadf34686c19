import { ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { at } from '../../../cards/at.ts';
import type { Outcome } from '../../../engine/game.ts';
import { sharesOf, weightier } from '../../../history/findings.ts';
import type { DealFindings, KeptMatch } from '../../../history/kept.ts';
import { BarChart } from '../../ui/charts/BarChart.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { DetourLink, enoughToReturn } from '../../ui/DetourLink.tsx';
import { signed, useFigures } from '../../ui/text/figures.ts';
import { useText } from '../../ui/text/useText.ts';
import { replayPath } from './situation.ts';
import { useReviewText } from './text.ts';

/** How much of the result came from the cards, and how much from the play. */
export function CardsOrPlay({ deals }: { readonly deals: readonly DealFindings[] }): ReactNode {
  const text = useReviewText().shares;
  const { table } = useText();
  const { tenths, change } = useFigures();
  const shares = sharesOf(deals);
  const { result, hand, luck, play, standIn } = shares;
  const size = (points: number): string => tenths(Math.abs(points));

  const beside = result > 0 ? text.ahead : text.behind;
  const fromCards = hand + luck < 0 ? text.cardsCost : text.cardsGave;
  const sentences = [
    result === 0 ? text.level : beside(size(result)),
    fromCards(size(hand + luck)),
    play === 0 ? text.playFlawless : text.playCost(size(play)),
  ];
  const rows = [
    [text.hand, change(hand)],
    [text.luck, change(luck)],
    [text.play, change(play)],
    ...(standIn === null ? [] : [[text.standIn, change(standIn)]]),
    [table.total, change(result)],
  ];
  return (
    <section className="panel stack tight cards-or-play">
      <h2>{text.title}</h2>
      <p>
        <strong>{text.weightier[weightier(shares)]}</strong> {sentences.join(' ')}
      </p>
      <DataTable label={text.title} head={[text.from, text.points]} rows={rows} />
      <p className="quiet">{text.note}</p>
    </section>
  );
}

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
