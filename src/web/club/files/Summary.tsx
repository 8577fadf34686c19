import { type ReactNode, useMemo } from 'react';
import { type MatchResult, withoutBots } from '../../../club/result.ts';
import { winStats } from '../../../club/stats/wins.ts';
import { GAME_IDS } from '../../../games/list.ts';
import { useWords } from '../../text/useText.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { useClubText } from '../text/useClubText.ts';
import { useFormat } from '../text/useFormat.ts';
import { useFilesText } from './text/useFilesText.ts';

const ROWS_AT_EACH_END = 3;
const PLAYERS_AT_FIRST = 6;

interface ResultsProps {
  readonly results: readonly MatchResult[];
}

function WhoWins({ results }: ResultsProps): ReactNode {
  const { common, overview } = useClubText();
  const words = useWords();
  const format = useFormat();
  const games = useMemo(() => {
    const figures = GAME_IDS.map((game) => ({
      game,
      ...winStats(results.filter((result) => result.game === game)),
    }));
    return figures.filter(({ matches }) => matches > 0);
  }, [results]);
  return games.map(({ game, players }) => {
    const title = `${overview.whoWins}: ${words.games[game]}`;
    const rows = players.map(({ name, wins, percent }) => [
      name,
      format.percent(percent),
      format.number(wins),
    ]);
    return (
      <div key={game} className="stack tight">
        <h3>{title}</h3>
        <DataTable
          label={title}
          head={[common.player, overview.share, overview.wins]}
          rows={rows}
          atFirst={PLAYERS_AT_FIRST}
        />
      </div>
    );
  });
}

function Ends({ results }: ResultsProps): ReactNode {
  const text = useFilesText().preview;
  const words = useWords();
  const format = useFormat();
  const between = results.length - 2 * ROWS_AT_EACH_END;

  function rows(from: number, to?: number): ReactNode {
    const numbered = results
      .slice(from, to)
      .map((result, step) => ({ result, place: from + step }));
    return numbered.map(({ result, place }) => (
      <li key={place}>
        <p>
          <time dateTime={result.date}>{format.day(result.date)}</time>{' '}
          <strong>{words.list(result.winners)}</strong>
          <span className="quiet">{format.details(result)}</span>
        </p>
      </li>
    ));
  }

  return (
    <div className="stack tight">
      <h3>{text.ends}</h3>
      <ul className="lines ends">
        {between > 1 ? (
          <>
            {rows(0, ROWS_AT_EACH_END)}
            <li className="quiet">{text.between(format.number(between))}</li>
            {rows(results.length - ROWS_AT_EACH_END)}
          </>
        ) : (
          rows(0)
        )}
      </ul>
    </div>
  );
}

/** Enough of a file's results for the reader to know them again. */
export function Summary({ results }: ResultsProps): ReactNode {
  const { bots } = useClubText();
  const counted = useMemo(() => withoutBots(results), [results]);
  return (
    <div className="preview">
      <div className="stack">
        <WhoWins results={counted} />
        {counted.length < results.length && <p>{bots.leftOut(results.length - counted.length)}</p>}
      </div>
      <Ends results={results} />
    </div>
  );
}
