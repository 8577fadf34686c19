import { ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { at } from '../../../cards/at.ts';
import { shotMoon } from '../../../coach/decisions.ts';
import { coachOf } from '../../../coach/games.ts';
import type { MatchStanding } from '../../../coach/types.ts';
import { isDated, type KeptMatch } from '../../../history/kept.ts';
import { replayPath } from '../../../history/replays.ts';
import { headlineOf, marginOf, sharesOf } from '../../../history/shares.ts';
import { BarChart } from '../../ui/charts/BarChart.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { DetourLink, enoughToReturn } from '../../ui/DetourLink.tsx';
import { signed, useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { useReviewText } from './text.ts';
import type { ReviewInSight } from './useReview.ts';

/** How much of the result came from the cards, from the play, and from the others' play. */
export function CardsOrPlay({ match, outcomes, deals }: ReviewInSight): ReactNode {
  const text = useReviewText().shares;
  const { table } = useText();
  const words = useWords();
  const { tenths, change } = useFigures();
  const shares = sharesOf(deals);
  const { result, hand, luck, play, others, standIn } = shares;
  const headline = headlineOf(
    shares,
    marginOf(coachOf(match.terms.game).leastMistake, deals.length),
  );
  const moons = [...deals.keys()].filter((deal) => shotMoon(at(outcomes, deal), match.seat));
  const isJudgedAsMoon = moons.every((deal) => !isDated(at(deals, deal)));

  const beside = result > 0 ? text.ahead : text.behind;
  const rows = [
    [text.play, change(play)],
    ...(others === null ? [] : [[text.others, change(others)]]),
    ...(standIn === null ? [] : [[text.standIn, change(standIn)]]),
    [text.hand, change(hand)],
    [others === null ? text.luckAndOthers : text.luck, change(luck)],
    [table.total, change(result)],
  ];
  return (
    <section className="panel stack tight cards-or-play">
      <h2>{headline ? text.headlines[headline] : text.title}</h2>
      <p>{result === 0 ? text.level : beside(tenths(Math.abs(result)))}</p>
      {moons.length > 0 && (
        <p>
          <strong>{text.moon(words.list(moons.map((deal) => String(deal + 1))))}</strong>{' '}
          {isJudgedAsMoon && text.moonNote}
        </p>
      )}
      <details>
        <summary>{text.whereFrom}</summary>
        <DataTable label={text.title} head={[text.from, text.points]} rows={rows} />
        <p className="quiet">{text.note}</p>
      </details>
    </section>
  );
}

const SHOWN_AT_FIRST = 24;
const NOT_YET = '–';

function markOf(deal: number): string {
  return `deal ${deal}`;
}

interface LinkProps {
  readonly match: KeptMatch;
  readonly deal: number;
  readonly standing: MatchStanding;
}

function ReplayLink({ match, deal, standing }: LinkProps): ReactNode {
  const text = useReviewText().deals;
  const { common } = useText();
  const path = useMemo(() => replayPath(match, { deal, standing }), [match, deal, standing]);
  return (
    <DetourLink
      mark={markOf(deal)}
      href={path}
      label={text.replay(common.deal(deal + 1))}
      leadsBack
    >
      {deal + 1}
      <ChevronRight />
    </DetourLink>
  );
}

export function DealByDeal({ match, outcomes, standings, deals }: ReviewInSight): ReactNode {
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
  const rows = outcomes.map((outcome, deal) => {
    const found = deals[deal];
    const mark = found?.standIn === null ? '' : '*';
    return [
      <ReplayLink key="replay" match={match} deal={deal} standing={at(standings, deal)} />,
      signed(at(outcome.points, match.seat)) +
        (shotMoon(outcome, match.seat) ? ` (${text.moon})` : ''),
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
