import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useId, useMemo } from 'react';
import { FIRST_YEAR, LAST_YEAR, yearOf } from '../../../../club/day.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { DEFAULT_GAME, GAME_IDS } from '../../../../games/list.ts';
import { Segments, Toggle } from '../../../ui/fields.tsx';
import { useText, useWords } from '../../../ui/text/useText.ts';
import { type Club, type LatestChange, latestChange } from '../data/club.ts';
import { useClubText } from '../text/useClubText.ts';
import type { Filter } from './address.ts';

/** The ids of the parts of the overview that can be jumped to. */
export const PLACES = { count: 'match-count', charts: 'win-charts' } as const;

export function jumpTo(place: keyof typeof PLACES): void {
  const section = document.getElementById(PLACES[place]);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

let lastShown: LatestChange | null = null;

/** Puts an import's outcome at the top of the screen once, clear of the notice at the bottom. */
export function useJumpAfterImport({ access, data }: Club): void {
  const latest = useStore(latestChange);
  const isCurrent = latest?.club === access.id && latest.change === data.revision;
  useEffect(() => {
    if (!isCurrent || latest?.deed.type !== 'import' || latest === lastShown) return;
    const frame = requestAnimationFrame(() => {
      lastShown = latest;
      jumpTo('count');
    });
    return () => cancelAnimationFrame(frame);
  }, [isCurrent, latest]);
}

/** Fills in what is not chosen: the game last played without bots, and all years. */
export function settleFilter(wanted: Partial<Filter>, results: readonly MatchResult[]): Filter {
  const played = results.some(({ game }) => game === wanted.game);
  const latest = results.findLast(({ withBots }) => !withBots) ?? results.at(-1);
  const game = (played ? wanted.game : latest?.game) ?? DEFAULT_GAME;
  const { from = FIRST_YEAR, to = LAST_YEAR, withBots = false } = wanted;
  return { game, from, to, withBots };
}

export function isWithin({ game, from, to }: Filter, result: MatchResult): boolean {
  return result.game === game && yearOf(result.date) >= from && yearOf(result.date) <= to;
}

interface YearProps {
  readonly label: string;
  readonly years: readonly number[];
  readonly value: number | undefined;
  onChange(year: number): void;
}

function YearChoice({ label, years, value, onChange }: YearProps): ReactNode {
  const id = useId();
  return (
    <div className="field year-choice">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(Number(event.target.value))}>
        {years.map((year) => (
          <option key={year}>{year}</option>
        ))}
      </select>
    </div>
  );
}

interface Props {
  readonly results: readonly MatchResult[];
  readonly filter: Filter;
  readonly wanted: Partial<Filter>;
  onChange(wanted: Partial<Filter>): void;
}

export function Filters({ results, filter, wanted, onChange }: Props): ReactNode {
  const text = useClubText();
  const { common } = useText();
  const words = useWords();
  const games = GAME_IDS.filter((id) => results.some(({ game }) => game === id));
  const years = useMemo(() => {
    const played = results.filter(({ game }) => game === filter.game);
    // An address may name a year without a match, and the choice must still show it.
    const named = [wanted.from ?? [], wanted.to ?? []].flat();
    const all = new Set([...played.map(({ date }) => yearOf(date)), ...named]);
    return [...all].sort((a, b) => a - b);
  }, [results, filter.game, wanted.from, wanted.to]);

  return (
    <div className="filters">
      {games.length > 1 && (
        <Segments
          label={common.game}
          values={games}
          value={filter.game}
          nameOf={(game) => words.games[game]}
          onChange={(game) => onChange({ game, withBots: filter.withBots })}
        />
      )}
      {years.length > 1 && (
        <div className="row">
          <YearChoice
            label={text.overview.from}
            years={years}
            value={wanted.from ?? years[0]}
            onChange={(from) =>
              onChange({ ...wanted, from, ...(from > filter.to && { to: from }) })
            }
          />
          <YearChoice
            label={text.overview.to}
            years={years}
            value={wanted.to ?? years.at(-1)}
            onChange={(to) => onChange({ ...wanted, to, ...(to < filter.from && { from: to }) })}
          />
        </div>
      )}
      {results.some(({ withBots }) => withBots) && (
        <Toggle
          label={text.bots.count}
          checked={filter.withBots}
          onChange={(withBots) => onChange({ ...wanted, withBots })}
        />
      )}
    </div>
  );
}
