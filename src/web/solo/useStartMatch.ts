import { useRef } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../engine/game.ts';
import { parseRules } from '../../engine/options.ts';
import { unwrap } from '../../engine/refusal.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { TableTerms } from '../../table/state.ts';
import type { Settings } from '../settings/settings.ts';
import { useCrash } from '../ui/useCrash.ts';
import { askSolo } from './client.ts';

const BOT_NAMES = ['Idun', 'Odin', 'Loke', 'Sif'];

export function termsFrom(settings: Settings, id: GameId): TableTerms {
  const game: Game = GAMES[id];
  const name = settings.name.trim();
  const bots = BOT_NAMES.filter((botName) => botName.toLowerCase() !== name.toLowerCase())
    .slice(0, game.seats - 1)
    .map((botName) => ({ name: botName, bot: settings.level }));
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
    askSolo((solo) => solo.create(terms)).then(
      (id) => navigate(`/match/${id}`, { replace }),
      crash,
    );
  };
}
