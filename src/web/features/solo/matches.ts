import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { parseRules } from '../../../engine/options.ts';
import { unwrap } from '../../../engine/refusal.ts';
import { GAMES, type GameId, levelIn } from '../../../games/list.ts';
import type { OpenMatch } from '../../../solo/news.ts';
import type { TableTerms } from '../../../table/state.ts';
import { BOT_NAMES } from '../../../words/faces.ts';
import { matchPath } from '../../platform/addresses.ts';
import { askSolo } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { useCrash } from '../../ui/problems.tsx';

export function termsFrom(settings: Settings, id: GameId): TableTerms {
  const game = GAMES[id];
  const name = settings.name.trim();
  const bots = BOT_NAMES.filter((botName) => botName.toLowerCase() !== name.toLowerCase())
    .slice(0, game.seats - 1)
    .map((botName) => ({ name: botName, bot: levelIn(id, settings.level) }));
  return {
    game: id,
    rules: unwrap(parseRules(game.options, settings.rules[id], 'ignore')),
    players: [{ name, bot: null }, ...bots],
  };
}

/** Starts a solo match and goes to it. With `replace`, "back" skips the screen that started it. */
export function useStartMatch(replace = false): (terms: TableTerms) => void {
  const [, navigate] = useLocation();
  const crash = useCrash();
  const started = useRef(false);
  return (terms) => {
    if (started.current) return;
    started.current = true;
    askSolo((solo) => solo.create(terms)).then((id) => navigate(matchPath(id), { replace }), crash);
  };
}

const LONGEST_WAIT_MS = 700;

/** The unfinished matches, null for at most a moment, and a way to delete one. */
export function useOpenMatches(): [readonly OpenMatch[] | null, (id: string) => void] {
  const crash = useCrash();
  const [matches, setMatches] = useState<readonly OpenMatch[] | null>(null);

  useEffect(() => {
    askSolo((solo) => solo.listOpen()).then(setMatches, crash);
    const timer = setTimeout(() => setMatches((found) => found ?? []), LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [crash]);

  function remove(id: string): void {
    askSolo((solo) => solo.remove(id).then(() => solo.listOpen())).then(setMatches, crash);
  }

  return [matches, remove];
}
