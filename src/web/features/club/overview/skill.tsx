import { type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import {
  headToHead,
  meanPoints,
  moons,
  type PlayerFigures,
  winRates,
} from '../../../../club/stats/form.ts';
import { luckOf, ratings } from '../../../../club/stats/skill.ts';
import { GAMES, type GameId } from '../../../../games/list.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { MemberLink } from './MemberLink.tsx';

interface MeasureProps {
  readonly title: string;
  readonly column?: string;
  readonly note?: string;
  readonly measures: PlayerFigures;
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
        rows={measures.players.map(({ name, value, results }) => [
          <MemberLink key="name" name={name} />,
          show(value),
          results,
        ])}
      />
    </Section>
  );
}

/** The statistics that need more than the winner. Each appears once some result says enough. */
export function PlayersForm({ results, names, game }: ComparedProps): ReactNode {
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

export interface ComparedProps {
  readonly results: readonly MatchResult[];
  /** The players with most wins. */
  readonly names: readonly string[];
  readonly game: GameId;
}

/** Judged on the chance that anyone at the table does so well, since the best always stands out. */
function verdictOn(chance: number, seats: number): 'skill' | 'maybe' | 'luck' {
  if (chance * seats < 0.01) return 'skill';
  return chance * seats < 0.1 ? 'maybe' : 'luck';
}

interface Props extends ComparedProps {
  /** With more players than seats, few wins may only mean few matches played. */
  readonly crowded: boolean;
}

export function LuckOrSkill({ results, names, game, crowded }: Props): ReactNode {
  const text = useClubText().luck;
  const format = useFormat();
  const words = useWords();
  const { seats } = GAMES[game];
  const winners = useMemo(
    () => names.map((name) => luckOf(results, name, seats)).filter(({ wins }) => wins > 0),
    [results, names, seats],
  );
  const players = winners.filter(({ wins, expected }) => !crowded || wins > expected);
  const unjudged = winners.filter((luck) => !players.includes(luck)).map(({ name }) => name);

  function describe(chance: number): string {
    if (chance < 1e-9) return text.tiny;
    if (chance < 0.01) return text.oneIn(format.number(Number((1 / chance).toPrecision(3))));
    return chance > 0.99 ? text.over(format.percent(99)) : format.percent(100 * chance);
  }

  if (winners.length === 0) return null;
  return (
    <Section title={text.title} note={text.assumes(seats)}>
      {players.map(({ name, wins, matches, expected, chance }) => (
        <p key={name}>
          {text.sentence(name, wins, matches, describe(chance))}{' '}
          {wins > expected && <strong>{text.verdicts[verdictOn(chance, seats)]}</strong>}
        </p>
      ))}
      {unjudged.length > 0 && <p>{text.unjudged(words.list(unjudged), seats)}</p>}
    </Section>
  );
}
