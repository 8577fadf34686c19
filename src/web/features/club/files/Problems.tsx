import type { ReactNode } from 'react';
import { FILE_LIMITS, type FileProblem } from '../../../../club/files/common/findings.ts';
import { isDoubt } from '../../../../club/files/common/roles.ts';
import { describeProblem, FILE_TEXTS, placeOf } from '../../../../club/files/text/all.ts';
import { Button } from '../../../ui/Button.tsx';
import { useLanguage } from '../../../ui/text/useText.ts';
import { useFirstFew } from '../../../ui/useFirstFew.tsx';
import { useFilesText } from './text.ts';

const SHOWN_AT_FIRST = 5;

interface Props {
  readonly problems: readonly FileProblem[];
  /** Takes the user to a line of the pasted text. */
  readonly onShow: ((line: number) => void) | null;
}

export function Problems({ problems, onShow }: Props): ReactNode {
  const language = useLanguage();
  const text = useFilesText().import;
  // A doubt about a column is asked beside its answers instead.
  const listed = problems.filter(({ code }) => !isDoubt(code));
  const numbered = listed.map((problem, number) => ({ problem, number }));
  const [shown, more] = useFirstFew(numbered, SHOWN_AT_FIRST);
  if (listed.length === 0) return null;
  return (
    <>
      <ul className="lines problems">
        {shown.map(({ problem, number }) => {
          const { place, code } = problem;
          const where = placeOf(problem, language);
          return (
            <li key={number}>
              <div>
                {place && (
                  <p>
                    <strong>{where}:</strong> <samp>{place.text}</samp>
                  </p>
                )}
                <p>{describeProblem(problem, language)}</p>
              </div>
              {onShow && place && code !== 'bad-json-result' && (
                <Button aria-label={`${text.mend}: ${where}`} onClick={() => onShow(place.line)}>
                  {text.mend}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {more}
      {problems.length >= FILE_LIMITS.problems && <p>{FILE_TEXTS[language].moreProblems}</p>}
    </>
  );
}
