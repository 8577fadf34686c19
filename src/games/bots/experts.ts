import { Expert, type ExpertGame } from '../../search/expert/expert.ts';
import { heartsExpert } from '../hearts/expert/expert.ts';
import type { GameId } from '../list.ts';
import { sproyteExpert } from '../sproyte/expert/expert.ts';

const EXPERTS: Partial<Record<GameId, ExpertGame>> = {
  hearts: heartsExpert,
  sproyte: sproyteExpert,
};

export function expertGameOf(game: GameId): ExpertGame {
  const found = EXPERTS[game];
  if (!found) throw new Error(`${game} has no expert`);
  return found;
}

const fetched: Partial<Record<GameId, Expert>> = {};

export async function fetchExpert(game: GameId): Promise<Expert> {
  const described = expertGameOf(game);
  fetched[game] ??= new Expert(described, (await described.fetchWeights()).default);
  return fetched[game];
}
