import { type ReactNode, useMemo } from 'react';
import { useLocation } from 'wouter';
import type { Accepted } from '../../../club/files/read.ts';
import { describeAssumption } from '../../../club/files/text/all.ts';
import { playersOf } from '../../../club/names.ts';
import { readImport } from '../../../club/novelty.ts';
import { type MatchResult, namesIn, withoutBots } from '../../../club/result.ts';
import { useLanguage, useWords } from '../../text/useText.ts';
import { Alert } from '../../ui/Alert.tsx';
import { type Club, clubPath, confirmChange } from '../club.ts';
import { useClubText } from '../text/useClubText.ts';
import { useFormat } from '../text/useFormat.ts';
import { FailureMessage, useSending } from '../useSending.tsx';
import { Summary } from './Summary.tsx';
import { useFilesText } from './text/useFilesText.ts';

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
  const { busy, failure, send } = useSending();
  const { results, fresh, clash, newNames } = useMemo(() => {
    const reading = readImport(file, { results: club.results, aliases: club.data.aliases });
    const members = new Set(playersOf(club.results));
    const newNames = playersOf(withoutBots(reading.fresh)).filter((name) => !members.has(name));
    return { ...reading, fresh: reading.fresh.length, newNames };
  }, [file, club]);
  const known = results.length - fresh;
  const notes = file.assumptions.map((assumption) => describeAssumption(assumption, language));

  async function save(): Promise<void> {
    if (isStale) return;
    const receipt = await send(() =>
      club.run({ type: 'import', results: file.results, aliases: file.aliases }),
    );
    if (!receipt) return;
    confirmChange(club, receipt, { type: 'import', count: receipt.count });
    navigate(clubPath(club.access.id));
    window.scrollTo(0, 0);
  }

  return (
    <>
      <p>
        {overview.span(format.day(results[0]?.date ?? ''), format.day(results.at(-1)?.date ?? ''))}.{' '}
        {fresh === 0
          ? text.nothingNew
          : known > 0 && text.someKnown(format.number(fresh), format.number(known))}
      </p>
      <Summary results={results} />
      {newNames.length > 0 && (
        <div className="stack tight">
          <h3>{text.newNames}</h3>
          <ul className="new-names">
            {newNames.map((name) => (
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
      {failure === 'played-together' ? (
        !clash && <Alert>{text.lateClash}</Alert>
      ) : (
        <FailureMessage failure={failure} />
      )}
      {((fresh > 0 && !clash) || busy) && (
        <button
          type="button"
          className="button primary large"
          aria-disabled={busy || isStale}
          onClick={save}
        >
          {busy ? text.saving : text.save(fresh)}
        </button>
      )}
    </>
  );
}
