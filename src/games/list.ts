import type { Card } from '../cards/card.ts';
import type { BotLevel } from '../engine/bot.ts';
import type { GameTypes } from '../engine/game.ts';
import { suitLed } from '../engine/trick.ts';
import type { Language } from '../words/language.ts';
import { WORDS } from '../words/words.ts';
import type { GameDescription } from './common/description.ts';
import { hearts } from './hearts/description.ts';
import { sproyte } from './sproyte/description.ts';

const DESCRIPTIONS = { hearts, sproyte };

/** What else a game must have is listed in a `Record<GameId, …>`, so that none is forgotten. */
export type GameId = keyof typeof DESCRIPTIONS;

export const GAMES: Record<GameId, GameDescription> = DESCRIPTIONS;

export const GAME_IDS = Object.keys(GAMES) as readonly GameId[];

/** For a form not yet filled in, and for results that name no game. */
export const DEFAULT_GAME: GameId = 'hearts';

export const MOST_SEATS: number = Math.max(...GAME_IDS.map((id) => GAMES[id].seats));

/** Any game's view, in the game's own terms. */
export type AnyView = ReturnType<(typeof DESCRIPTIONS)[GameId]['view']>;

/** The game that a person means, by any of its usual spellings. */
export function parseGameId(name: string): GameId | null {
  const spelling = name.normalize('NFC').trim().toLowerCase();
  return GAME_IDS.find((id) => GAMES[id].spellings.includes(spelling)) ?? null;
}

export function gameName(id: GameId, language: Language): string {
  return GAMES[id].words[language].name;
}

/** The names of all the games, with "or" or another word between them. */
export function anyGame(language: Language, or = language === 'en' ? 'or' : 'eller'): string {
  return GAME_IDS.map((id) => gameName(id, language)).join(` ${or} `);
}

/** The level that plays when `wanted` is asked for. */
export function levelIn<Wanted extends BotLevel>(id: GameId, wanted: Wanted): Wanted | 'hard' {
  return wanted === 'expert' && !GAMES[id].hasExpert ? 'hard' : wanted;
}

/** Why the seat may not play a card that it holds, in one sentence; null if it may. */
export function whyNot(view: GameTypes['view'], card: Card, language: Language): string | null {
  const game = GAMES[view.game as GameId];
  const breach = game.ruleAgainst(view, card);
  const led = suitLed(view.plays, game.seats);
  if (breach === 'must-follow-suit' && led) return WORDS[language].followSuit(led);
  return breach && (game.words[language].breaches[breach] ?? breach);
}
