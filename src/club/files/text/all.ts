import { DEFAULT_GAME, GAMES, gameName } from '../../../games/list.ts';
import type { Language } from '../../../words/language.ts';
import type { Assumption, FileProblem } from '../common/findings.ts';
import type { FileText } from './catalogue.ts';
import { da } from './da.ts';
import { en } from './en.ts';
import { nb } from './nb.ts';

export const FILE_TEXTS: Record<Language, FileText> = { da, nb, en };

/** "Line 3", or null for a problem of the whole file. */
export function placeOf({ code, place }: FileProblem, language: Language): string | null {
  if (!place) return null;
  const text = FILE_TEXTS[language];
  if (code === 'bad-json-result') return text.result(place.line);
  const line = text.line(place.line);
  return place.sheet === undefined ? line : `${line} (${text.sheet(place.sheet)})`;
}

export function describeProblem(problem: FileProblem, language: Language): string {
  const { code, value = '', damage } = problem;
  const text = FILE_TEXTS[language];
  const sentence = text.problems[code](value);
  return damage ? `${sentence} ${text.damage[damage]}` : sentence;
}

export function describeAssumption(assumption: Assumption, language: Language): string {
  const { code, count, examples, game = DEFAULT_GAME } = assumption;
  const text = FILE_TEXTS[language];
  const listsAll = /-skipped$|-ignored$|^players$|^absent$|^guessed-|-names$/.test(code);
  const shown = listsAll ? examples : examples.slice(0, 1);
  const isCutShort = code.endsWith('lines-skipped') && count > shown.length;
  return text.assumptions[code]({
    count,
    examples: shown.map(text.quote).join(', ') + (isCutShort ? ' …' : ''),
    game: gameName(game, language),
    lowestWins: GAMES[game].lowestWins,
  });
}
