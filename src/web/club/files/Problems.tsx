import type { ReactNode } from 'react';
import type { Problem } from '../../../club/files/findings.ts';
import { FILE_LIMITS } from '../../../club/files/limits.ts';
import { describeProblem, FILE_TEXTS, placeOf } from '../../../club/files/text/all.ts';
import { useLanguage } from '../../text/useText.ts';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { useFilesText } from './text/useFilesText.ts';

const SHOWN_AT_FIRST = 5;

interface Props {
  readonly problems: readonly Problem[];
  /** Takes the user to a line of the pasted text. */
  readonly onShow: ((line: number) => void) | null;
}

export function Problems({ problems, onShow }: Props): ReactNode {
  const language = useLanguage();
  const text = useFilesText().import;
  const numbered = problems.map((problem, number) => ({ problem, number }));
  const [shown, more] = useFirstFew(numbered, SHOWN_AT_FIRST);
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
                <button
                  type="button"
                  className="button"
                  aria-label={`${text.mend}: ${where}`}
                  onClick={() => onShow(place.line)}
                >
                  {text.mend}
                </button>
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
