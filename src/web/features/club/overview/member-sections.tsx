import { Trophy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import { meanPoints, moons, winRates } from '../../../../club/stats/form.ts';
import {
  bestYears,
  extremesOf,
  type MatchTotal,
  type MemberWins,
  recentForm,
  rivalriesOf,
  type Showing,
} from '../../../../club/stats/member.ts';
import { GAMES, type GameId } from '../../../../games/list.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { FactLine } from './FactLine.tsx';
import { MemberLink } from './MemberLink.tsx';
import { ResultDate } from './ResultDate.tsx';
import { LastWin, useStreakNote } from './Streaks.tsx';
import { useOverviewText } from './text.ts';

const FORM_MATCHES = 10;

interface Props {
  readonly results: readonly MatchResult[];
  readonly game: GameId;
  readonly player: MemberWins;
}

function Outcome({ result, outcome }: Showing): ReactNode {
  const text = useOverviewText().member;
  const words = useWords();
  if (outcome === 'won') {
    return (
      <span className="form-won">
        <Trophy />
        {text.won}
      </span>
    );
  }
  const said = outcome === 'lost' ? text.lost : text.wonBy(words.list(result.winners));
  return <span className="quiet">{said}</span>;
}

export function RecentForm({ results, player: { name } }: Props): ReactNode {
  const { member: text, winCount } = useOverviewText();
  const form = useMemo(() => recentForm(results, name, FORM_MATCHES), [results, name]);
  const wins = form.filter(({ outcome }) => outcome === 'won').length;
  const isUnsure = form.some(({ outcome }) => outcome === 'unknown');
  const lines = form.map((showing, place) => ({ showing, place })).reverse();
  return (
    <Section title={text.form} note={isUnsure ? text.maybeAbsent(name) : undefined}>
      <p>{text.formSum(winCount(wins), form.length)}</p>
      <dl className="facts-list">
        {lines.map(({ showing, place }) => (
          <FactLine key={place} label={<ResultDate result={showing.result} />}>
            <Outcome {...showing} />
          </FactLine>
        ))}
      </dl>
    </Section>
  );
}

export function OwnStreaks({ results, player }: Props): ReactNode {
  const { streaks } = useClubText();
  const text = useOverviewText().member;
  const note = useStreakNote(results);
  return (
    <Section title={text.streaks} note={note}>
      <dl className="facts-list">
        <FactLine label={streaks.streak}>{player.longestStreak}</FactLine>
        {player.presentStreak > 1 && (
          <FactLine label={text.presentStreak}>{player.presentStreak}</FactLine>
        )}
        <FactLine label={streaks.drought}>{player.longestDrought}</FactLine>
        <FactLine label={streaks.lastWin}>
          <LastWin results={results} player={player} />
        </FactLine>
      </dl>
    </Section>
  );
}

function DatedTotal({ total, result }: MatchTotal): ReactNode {
  const format = useFormat();
  return (
    <>
      {format.number(total)}{' '}
      <small>
        <ResultDate result={result} />
      </small>
    </>
  );
}

export function BestAndWorst({ results, game, player: { name } }: Props): ReactNode {
  const { member: text, winCount } = useOverviewText();
  const { lowestWins } = GAMES[game];
  const best = useMemo(() => bestYears(results, name), [results, name]);
  const totals = useMemo(() => extremesOf(results, name, lowestWins), [results, name, lowestWins]);
  if (!best && !totals) return null;
  return (
    <Section title={text.extremes} note={totals ? undefined : text.noTotals}>
      <dl className="facts-list">
        {best && (
          <FactLine label={text.bestYear}>
            {best.years.join(', ')} <small>{winCount(best.wins)}</small>
          </FactLine>
        )}
        {totals && (
          <>
            <FactLine label={text.bestTotal}>
              <DatedTotal {...totals.best} />
            </FactLine>
            <FactLine label={text.worstTotal}>
              <DatedTotal {...totals.worst} />
            </FactLine>
          </>
        )}
      </dl>
    </Section>
  );
}

/** The figures that need more than the winner. */
export function MatchesPlayed({ results, game, player: { name } }: Props): ReactNode {
  const { form } = useClubText();
  const text = useOverviewText().member;
  const format = useFormat();
  const [rate, points, shot] = useMemo(() => {
    const own = results.filter(({ players }) => players?.includes(name));
    const figures = [winRates(own), meanPoints(own, GAMES[game].lowestWins), moons(own)];
    return figures.map(({ players }) => players.find((each) => each.name === name));
  }, [results, game, name]);
  if (!rate) return null;
  return (
    <Section title={text.noted}>
      <dl className="facts-list">
        <FactLine label={text.played}>{format.number(rate.results)}</FactLine>
        <FactLine label={form.winRate}>{format.percent(100 * rate.value)}</FactLine>
        {points && (
          <FactLine label={form.meanPoints}>
            {format.number(points.value, 1)}{' '}
            <small>{text.inMatches(text.matches(points.results))}</small>
          </FactLine>
        )}
        {shot && (
          <FactLine label={form.moons}>
            {format.number(shot.value)} <small>{text.inMatches(text.matches(shot.results))}</small>
          </FactLine>
        )}
      </dl>
    </Section>
  );
}

export function Rivals({ results, game, player: { name } }: Props): ReactNode {
  const { form, overview } = useClubText();
  const text = useOverviewText().member;
  const { lowestWins } = GAMES[game];
  const rivals = useMemo(() => rivalriesOf(results, name, lowestWins), [results, name, lowestWins]);
  if (rivals.length === 0) {
    return (
      <Section title={text.rivals}>
        <p>{text.noRivals(name)}</p>
      </Section>
    );
  }
  const hasTotals = rivals.some(({ ahead }) => ahead);
  const score = (pair: readonly number[] | null): ReactNode => (
    <span className="rival-score">{pair?.join(' – ') ?? '–'}</span>
  );
  return (
    <Section title={text.rivals} note={text.rivalsNote(name)}>
      <DataTable
        label={text.rivals}
        head={[text.rival, form.played, overview.wins, ...(hasTotals ? [form.ahead] : [])]}
        rows={rivals.map((rival) => [
          <MemberLink key="name" name={rival.name} />,
          rival.matches,
          score(rival.wins),
          score(rival.ahead),
        ])}
      />
    </Section>
  );
}
