import type { ReactNode } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import type { PlayerWins } from '../../../../club/stats/wins.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useClubText } from '../text/useClubText.ts';
import { MemberLink } from './MemberLink.tsx';
import { ResultDate } from './ResultDate.tsx';
import { useOverviewText } from './text.ts';

interface LastWinProps {
  readonly results: readonly MatchResult[];
  readonly player: PlayerWins;
}

export function LastWin({ results, player: { sinceLastWin } }: LastWinProps): ReactNode {
  const text = useClubText().streaks;
  const result = sinceLastWin !== null && results.at(-1 - sinceLastWin);
  if (!result) return '–';
  return (
    <>
      <ResultDate result={result} />
      {sinceLastWin > 0 && <small> {text.since(sinceLastWin)}</small>}
    </>
  );
}

/** How streaks are counted, and what the order of these results rests on. */
export function useStreakNote(results: readonly MatchResult[]): string {
  const { note } = useClubText().streaks;
  const text = useOverviewText();
  return results.some(({ yearOnly }) => yearOnly) ? `${note} ${text.yearOnly}` : note;
}

interface Props {
  readonly results: readonly MatchResult[];
  readonly players: readonly PlayerWins[];
}

export function Streaks({ results, players }: Props): ReactNode {
  const { streaks: text, common } = useClubText();
  const note = useStreakNote(results);
  return (
    <Section title={text.title} note={note}>
      <DataTable
        label={text.title}
        head={[common.player, text.streak, text.drought, text.lastWin]}
        rows={players.map((player) => [
          <MemberLink key="name" name={player.name} />,
          player.longestStreak,
          player.longestDrought,
          <LastWin key="last" results={results} player={player} />,
        ])}
      />
    </Section>
  );
}
