import { explain } from '../../coach/text/explain.ts';
import type { Reason } from '../../coach/types.ts';
import type { Choice } from '../../engine/game.ts';
import type { GameId } from '../../games/list.ts';
import { useLanguage } from '../text/useText.ts';

export function useExplain(): (reason: Reason, best: Choice, game: GameId) => string {
  const language = useLanguage();
  return (reason, best, game) => explain(reason, best, game, language);
}
