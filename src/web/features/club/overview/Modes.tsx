import { type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import { type ModeStanding, modeStats } from '../../../../club/stats/modes.ts';
import { GAMES, type GameId } from '../../../../games/list.ts';
import { compareNames } from '../../../../input/names.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useFigures } from '../../../ui/text/figures.ts';
import { useLanguage } from '../../../ui/text/useText.ts';
import { useClubText } from '../text/useClubText.ts';
import { FactLine } from './FactLine.tsx';
import { MemberLink, MemberLinks } from './MemberLink.tsx';
import { useOverviewText } from './text.ts';

interface MeanProps {
  readonly standing: ModeStanding;
  readonly name: string;
}

function Mean({ standing, name }: MeanProps): ReactNode {
  const text = useOverviewText().modes;
  const { tenths } = useFigures();
  const figure = standing.players.find((player) => player.name === name);
  if (!figure) return '–';
  const mean = tenths(figure.mean);
  return (
    <>
      {standing.best.includes(name) ? <strong>{mean}</strong> : mean}
      <small> {text.deals(figure.deals)}</small>
    </>
  );
}

interface Props {
  readonly results: readonly MatchResult[];
  readonly game: GameId;
}

/** Appears for a game that has modes, once some deal says which was played. */
export function Modes({ results, game }: Props): ReactNode {
  const { common, form } = useClubText();
  const text = useOverviewText().modes;
  const { lowestWins, words } = GAMES[game];
  const titles = words[useLanguage()].modes;
  const stats = useMemo(
    () => modeStats(results, Object.keys(titles ?? {}), lowestWins),
    [results, titles, lowestWins],
  );
  if (stats.results === 0) return null;

  const titleOf = ({ mode }: ModeStanding): string => titles?.[mode] ?? mode;
  const names = new Set(stats.modes.flatMap(({ players }) => players.map(({ name }) => name)));
  const rows = [...names]
    .sort(compareNames)
    .map((name) => [
      <MemberLink key="name" name={name} />,
      ...stats.modes.map((each) => <Mean key={each.mode} standing={each} name={name} />),
    ]);
  return (
    <Section title={text.title} note={`${text.note} ${form.restsOn(stats.results)}`}>
      <dl className="facts-list">
        {stats.modes.map((standing) => (
          <FactLine key={standing.mode} label={titleOf(standing)}>
            <MemberLinks names={standing.best} />
          </FactLine>
        ))}
      </dl>
      <DataTable
        label={text.title}
        head={[common.player, ...stats.modes.map(titleOf)]}
        rows={rows}
      />
    </Section>
  );
}
