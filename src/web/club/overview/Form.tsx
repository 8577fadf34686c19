import { type ReactNode, useMemo } from 'react';
import {
  headToHead,
  type Measures,
  meanPoints,
  moons,
  winRates,
} from '../../../club/stats/form.ts';
import { ratings } from '../../../club/stats/rating.ts';
import { GAMES } from '../../../games/list.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { useClubText } from '../text/useClubText.ts';
import { useFormat } from '../text/useFormat.ts';
import type { ComparedProps } from './LuckOrSkill.tsx';
import { Section } from './Section.tsx';

interface MeasureProps {
  readonly title: string;
  readonly column?: string;
  readonly note?: string;
  readonly measures: Measures;
  show(value: number): string;
}

function MeasureTable({ title, column = title, note, measures, show }: MeasureProps): ReactNode {
  const text = useClubText();
  if (measures.results === 0) return null;
  return (
    <Section title={title} note={`${text.form.restsOn(measures.results)} ${note ?? ''}`}>
      <DataTable
        label={title}
        head={[text.common.player, column, text.form.played]}
        rows={measures.players.map(({ name, value, results }) => [name, show(value), results])}
      />
    </Section>
  );
}

/** The statistics that need more than the winner. Each appears once some result says enough. */
export function Form({ results, names, game }: ComparedProps): ReactNode {
  const { form: text, overview, result } = useClubText();
  const format = useFormat();
  const { lowestWins } = GAMES[game];
  const stats = useMemo(
    () => ({
      rates: winRates(results),
      points: meanPoints(results, lowestWins),
      moons: moons(results),
      pairs: headToHead(results, names, lowestWins),
      ratings: ratings(results, lowestWins),
    }),
    [results, names, lowestWins],
  );

  if (stats.rates.results === 0) return <p className="quiet full-width advice">{text.tooLittle}</p>;
  return (
    <>
      <MeasureTable
        title={text.winRate}
        column={overview.share}
        measures={stats.rates}
        show={(rate) => format.percent(100 * rate)}
      />
      <MeasureTable
        title={text.meanPoints}
        column={result.points}
        measures={stats.points}
        show={(points) => format.number(points, 1)}
      />
      <MeasureTable title={text.moons} measures={stats.moons} show={format.number} />
      {stats.pairs.duels.length > 0 && (
        <Section title={text.headToHead} note={text.restsOn(stats.pairs.results)}>
          <DataTable
            label={text.headToHead}
            head={[text.pair, text.ahead, text.played]}
            rows={stats.pairs.duels.map((duel) => [
              duel.names.join(' – '),
              duel.ahead.join(' – '),
              duel.results,
            ])}
          />
        </Section>
      )}
      <MeasureTable
        title={text.rating}
        note={text.ratingNote}
        measures={stats.ratings}
        show={(rating) => String(Math.round(rating))}
      />
    </>
  );
}
