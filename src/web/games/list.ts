import type { GameId } from '../../games/list.ts';
import type { WebGame } from './common/game.ts';
import { heartsUi } from './hearts/ui.tsx';
import { sproyteUi } from './sproyte/ui.tsx';

const WEB_GAMES: Record<GameId, WebGame> = { hearts: heartsUi, sproyte: sproyteUi };

export function webGame(game: GameId): WebGame {
  return WEB_GAMES[game];
}
