// Apart from the list of games, as the first screen has no use for these.
import type { GameId } from '../../games/list.ts';
import type { PadUi } from './common/pad.ts';
import { heartsPad } from './hearts/pad.tsx';
import { sproytePad } from './sproyte/pad.tsx';

const PADS: Partial<Record<GameId, PadUi>> = { hearts: heartsPad, sproyte: sproytePad };

export function padUiOf(game: GameId): PadUi {
  const found = PADS[game];
  if (!found) throw new Error(`${game} has no score pad`);
  return found;
}
