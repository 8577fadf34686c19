import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { Accepted } from '../../../../club/files/read.ts';
import { describeAssumption } from '../../../../club/files/text/all.ts';
import { type ImportRow, newsIn, type RowAnswer } from '../../../../club/import-rows.ts';
import { type MatchResult, namesIn, withoutBots } from '../../../../club/result.ts';
import { winStats } from '../../../../club/stats/wins.ts';
import { GAME_IDS } from '../../../../games/list.ts';
import { clubPath } from '../../../platform/addresses.ts';
import { Button } from '../../../ui/Button.tsx';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Alert } from '../../../ui/messages.tsx';
import { useRequest } from '../../../ui/requests.tsx';
import { useLanguage, useWords } from '../../../ui/text/useText.ts';
import { type Club, confirmChange } from '../data/club.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { NameQuestion, type RowAnswers, RowGroups, RowQuestions } from './rows.tsx';
import { useRowsText } from './rows-text.ts';
import { useFilesText } from './text.ts';
import { useComparison } from './useComparison.ts';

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
          {format.date(result)} <strong>{words.list(result.winners)}</strong>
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
function Summary({ results }: ResultsProps): ReactNode {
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

function repeatedIn(result: MatchResult): string[] {
  return [...new Set(namesIn(result).filter((name, place, all) => all.indexOf(name) < place))];
}

interface Props {
  readonly club: Club;
  readonly file: Accepted;
  /** True while a newer text is being read, when this one must not be saved. */
  readonly isStale: boolean;
}

export function Preview({ club, file, isStale }: Props): ReactNode {
  const text = useFilesText().preview;
  const { overview } = useClubText();
  const language = useLanguage();
  const words = useWords();
  const format = useFormat();
  const [, navigate] = useLocation();
  const rowsText = useRowsText();
  const { busy, complaint, send } = useRequest(useClubText().failures);
  const [meant, setMeant] = useState<ReadonlyMap<string, string>>(new Map());
  const [answers, setAnswers] = useState<RowAnswers>({});
  const { rows, clash, newNames } = useComparison(club, file, meant);
  const results = useMemo(() => rows.map(({ result }) => result), [rows]);
  const news = useMemo(() => newsIn(rows, answers), [rows, answers]);
  const fresh = news.filter(({ entry }) => entry === undefined).length;
  const asked = newNames.filter(({ near }) => near.length > 0);
  const newMembers = newNames.filter(
    ({ name, near }) => near.length === 0 || meant.get(name) === name,
  );
  const isUnanswered =
    asked.some(({ name }) => !meant.has(name)) ||
    rows.some(({ kind, key }) => kind === 'unsure' && !answers[key]);
  const rowsProps = {
    rows,
    answers,
    onAnswer: ({ key }: ImportRow, answer: RowAnswer | undefined) =>
      setAnswers({ ...answers, [key]: answer }),
  };
  const notes = file.assumptions.map((assumption) => describeAssumption(assumption, language));

  async function save(): Promise<void> {
    if (isStale || isUnanswered) return;
    const { revision } = club.data;
    const { aliases, about } = file;
    const receipt = await send(() =>
      club.run({ type: 'import', results: news, aliases, about, revision }),
    );
    if (!receipt) return;
    confirmChange(club, receipt, { type: 'import', count: fresh, enriched: news.length - fresh });
    navigate(clubPath(club.access.id));
    window.scrollTo(0, 0);
  }

  function saveLabel(): string {
    if (busy) return text.saving;
    if (fresh === 0) return rowsText.addDetails;
    return fresh < news.length ? rowsText.andDetails(text.save(fresh)) : text.save(fresh);
  }

  const [first, last] = [results[0], results.at(-1)];
  return (
    <>
      <p>
        {first && last && `${overview.span(format.date(first), format.date(last))}. `}
        {rows.every(({ kind }) => kind === 'known') && text.nothingNew}
      </p>
      {asked.map(({ name, near }) => (
        <NameQuestion
          key={name}
          name={name}
          near={near}
          meant={meant.get(name)}
          onChoose={(member) => setMeant(new Map(meant).set(name, member))}
        />
      ))}
      <RowQuestions {...rowsProps} />
      <Summary results={results} />
      <RowGroups {...rowsProps} />
      {newMembers.length > 0 && (
        <div className="stack tight">
          <h3>{text.newNames}</h3>
          <ul className="new-names">
            {newMembers.map(({ name }) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </div>
      )}
      {notes.length > 0 && (
        <div className="stack tight">
          <h3>{text.assumptions}</h3>
          <ul className="assumptions">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      {clash && <Alert>{text.clash(format.day(clash.date), words.list(repeatedIn(clash)))}</Alert>}
      {complaint}
      {isUnanswered && <p role="status">{rowsText.unanswered}</p>}
      {((news.length > 0 && !clash && !isUnanswered) || busy) && (
        <Button kind="primary large" aria-disabled={busy || isStale} onClick={save}>
          {saveLabel()}
        </Button>
      )}
    </>
  );
}
