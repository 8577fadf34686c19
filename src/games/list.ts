import type { Game, Request } from '../engine/game.ts';
import { hearts } from './hearts/rules/game.ts';
import type { HeartsTypes } from './hearts/rules/types.ts';
import { sproyte } from './sproyte/rules/game.ts';
import type { SproyteTypes } from './sproyte/rules/types.ts';

/** The games. Whatever else is kept per game is a `Record<GameId, …>`, so none is forgotten. */
export interface TypesOf {
  hearts: HeartsTypes;
  sproyte: SproyteTypes;
}

export type GameId = keyof TypesOf;
export type RulesOf<Id extends GameId> = TypesOf[Id]['rules'];
export type RequestOf<Id extends GameId> = { [Each in Id]: Request<TypesOf[Each]> }[Id];

export const GAMES: { readonly [Id in GameId]: Game<TypesOf[Id]> } = { hearts, sproyte };
export const GAME_IDS = Object.keys(GAMES) as readonly GameId[];

const SPELLINGS: Record<GameId, readonly string[]> = {
  hearts: ['hearts', 'hjerterfri', 'hjertefri', 'hjerter'],
  sproyte: ['sproyte', 'sprøyte', 'sproeyte', 'spröyte'],
};

/** The game that a person means, by any of its usual spellings. */
export function parseGameId(name: string): GameId | null {
  const spelling = name.normalize('NFC').trim().toLowerCase();
  return GAME_IDS.find((id) => SPELLINGS[id].includes(spelling)) ?? null;
}
