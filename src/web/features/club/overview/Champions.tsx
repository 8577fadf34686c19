import { type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import { championsOf, type YearChampions } from '../../../../club/stats/champions.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { MemberLinks } from './MemberLink.tsx';
import { useOverviewText } from './text.ts';

const YEARS_AT_FIRST = 6;

export function useChampions(results: readonly MatchResult[]): readonly YearChampions[] {
  const thisYear = new Date().getFullYear();
  return useMemo(() => championsOf(results, thisYear), [results, thisYear]);
}

export function Champions({ results }: { readonly results: readonly MatchResult[] }): ReactNode {
  const { charts, overview } = useClubText();
  const { champions: text, outOf } = useOverviewText();
  const format = useFormat();
  const rows = useChampions(results).map(({ year, names, wins, matches, isDecided }) => [
    String(year),
    <div key="names" className="champion-names">
      <MemberLinks names={names} />
      {!isDecided && <small> {text.leading}</small>}
    </div>,
    <span key="wins" className="unbroken">
      {outOf(format.number(wins), format.number(matches))}
    </span>,
  ]);
  return (
    <Section title={text.title} note={text.note}>
      <DataTable
        label={text.title}
        head={[charts.year, text.champion, overview.wins]}
        rows={rows}
        atFirst={YEARS_AT_FIRST}
      />
    </Section>
  );
}
