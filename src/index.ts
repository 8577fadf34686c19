// The library's whole public face. Whatever is named here must keep working for ever.

export type { Card, Rank, Suit } from './cards/card.ts';
export {
  type BotOptions,
  chooseMove,
  parseCard,
  rankOf,
  replay,
  suitOf,
} from './library/functions.ts';
export { createMatch, type Match, type MatchOptions } from './library/match.ts';
export type {
  DealRecord,
  GameId,
  Level,
  Move,
  MoveRequest,
  Play,
  Refused,
  ReplayResult,
  Rules,
  View,
} from './library/types.ts';
