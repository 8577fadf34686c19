import type { Craft } from '../search/expert/expert.ts';
import { heartsCraft } from './hearts/expert/craft.ts';
import type { GameId } from './list.ts';
import { sproyteCraft } from './sproyte/expert/craft.ts';

/** What the expert knows of each game, but for its weights. */
export const CRAFTS: Record<GameId, Craft> = { hearts: heartsCraft, sproyte: sproyteCraft };
