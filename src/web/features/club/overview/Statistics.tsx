import { Pencil } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import { type WinStats, winStats } from '../../../../club/stats/wins.ts';
import { GAMES, type GameId } from '../../../../games/list.ts';
import { compareNames } from '../../../../input/names.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { Champions } from './Champions.tsx';
import { PLACES } from './Filters.tsx';
import { MemberLink } from './MemberLink.tsx';
import { Modes } from './Modes.tsx';
import { Streaks } from './Streaks.tsx';
import { LuckOrSkill, PlayersForm } from './skill.tsx';
import { useOverviewText } from './text.ts';
import { WinCharts } from './WinCharts.tsx';

/** More lines than this cannot be told apart, so pictures and pairs take only the best. */
const MOST_COMPARED = 6;

function WhoWins({ players }: Pick<WinStats, 'players'>): ReactNode {
  const text = useClubText();
  const format = useFormat();
  const { tapName } = useOverviewText();
  const { whoWins, wins, share } = text.overview;
  const bar = (percent: number): ReactNode => (
    <span className="share" style={{ '--share': `${percent}%` } as CSSProperties}>
      <strong>{format.percent(percent)}</strong>
    </span>
  );
  return (
    <Section title={whoWins}>
      <DataTable
        label={whoWins}
        head={[text.common.player, share, wins]}
        rows={players.map((player) => [
          <MemberLink key="name" name={player.name} />,
          bar(player.percent),
          player.wins,
        ])}
      />
      <p className="quiet advice">{tapName}</p>
    </Section>
  );
}

interface Props {
  readonly results: readonly MatchResult[];
  /** How many matches with bots are in the list, but not among `results`. */
  readonly leftOut: number;
  readonly game: GameId;
  readonly onEditLatest: (() => void) | null;
  /** The dated list. */
  readonly children: ReactNode;
}

export function Statistics({ results, leftOut, game, onEditLatest, children }: Props): ReactNode {
  const text = useClubText();
  const format = useFormat();
  const words = useWords();
  const { matches, players } = useMemo(() => winStats(results), [results]);
  const [first, last] = [results.at(0), results.at(-1)];
  const best = useMemo(() => players.slice(0, MOST_COMPARED).map(({ name }) => name), [players]);
  // By name, so that a player keeps their colour when the ranking changes.
  const drawn = useMemo(() => best.toSorted(compareNames), [best]);
  if (!first || !last) {
    if (leftOut === 0) return <p>{text.overview.noneInSpan}</p>;
    return (
      <>
        <p>{text.bots.leftOut(leftOut)}</p>
        {children}
      </>
    );
  }

  const botMatches = results.filter(({ withBots }) => withBots).length;
  return (
    <div className="statistics">
      <section id={PLACES.count} tabIndex={-1} className="match-count on-felt">
        <h2>{text.overview.matches}</h2>
        <p className="big-number">{format.number(matches)}</p>
        <p>
          {words.games[game]},{' '}
          <span className="span-of-days">
            {text.overview.span(format.date(first), format.date(last))}
          </span>
        </p>
        {leftOut > 0 && <p>{text.bots.leftOut(leftOut)}</p>}
        {botMatches > 0 && <p>{text.bots.counted(botMatches)}</p>}
        <p>
          {text.overview.latest(words.list(last.winners))}
          {onEditLatest && (
            <IconButton icon={Pencil} label={text.result.edit} onClick={onEditLatest} />
          )}
        </p>
      </section>
      <WhoWins players={players} />
      {children}
      <WinCharts results={results} names={drawn} partial={best.length < players.length} />
      <Champions results={results} />
      <Streaks results={results} players={players} />
      <Modes results={results} game={game} />
      <LuckOrSkill
        results={results}
        names={best}
        game={game}
        crowded={players.length > GAMES[game].seats}
      />
      <PlayersForm results={results} names={best} game={game} />
    </div>
  );
}
