import { type Language, preferredLanguage } from '../../words/language.ts';

/** By the variables that POSIX and GNU use, or else the system's own setting, as on Windows. */
export function localLanguage(env: NodeJS.ProcessEnv): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  const wishes = env.LANGUAGE?.split(':') ?? [];
  return preferredLanguage([...wishes, locale || Intl.DateTimeFormat().resolvedOptions().locale]);
}

export function wantsColour(env: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR);
  return isTerminal && env.TERM !== 'dumb';
}
