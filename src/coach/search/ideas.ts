// An idea is named only when the position shows it and the search bears it out.
import { cardsOf } from '../../engine/actions.ts';
import type { Ending, Pattern } from '../../games/common/coach.ts';
import type { NamedIdea } from '../types.ts';
import type { Survey } from './survey.ts';
import { isClear, type Tally } from './tally.ts';

/** An idea must account for this much of the loss, which makes it the largest cause. */
const LEAST_SHARE = 0.5;
/** Its sign must come about this much more often in a deal. */
const LEAST_SIGN = 0.05;

interface Contrast {
  readonly best: Tally;
  readonly rival: Tally;
  /** True where the best choice gains in the match, and not in the deal. */
  readonly forMatch?: boolean;
  /** Of the loss, which the idea must account for. */
  readonly share?: number;
}

function ideasAmong<Chosen>(
  patterns: readonly Pattern<Chosen>[],
  [better, worse]: readonly [Chosen, Chosen],
  { best, rival, forMatch }: Contrast,
  leastGain: number,
): NamedIdea[] {
  return patterns.flatMap((pattern) => {
    const { idea, saying, serves, promise, gain, sign } = pattern;
    const fitsGoal = forMatch ? serves !== undefined : serves !== 'match';
    if (!fitsGoal || !pattern.shows(better, worse)) return [];
    if (promise && best.meanOf(promise[0]) < promise[1]) return [];
    if (!isClear(best.gainOver(rival, gain), leastGain)) return [];
    const suit = pattern.suitOf?.(better, worse);
    const readSign = sign && ((ending: Ending) => sign(ending, suit));
    if (readSign && !isClear(best.gainOver(rival, readSign), LEAST_SIGN)) return [];
    return { code: idea, saying, ...(suit && { suit }) };
  });
}

/** Those behind what `best` gains over `rival`, the most telling first. */
export function ideasOf({ coached, outlook, lead }: Survey, contrast: Contrast): NamedIdea[] {
  const { best, rival, share = LEAST_SHARE } = contrast;
  const least = share * Math.max(best.gainOver(rival, lead).mean, coached.leastMistake);
  const [better, worse] = [best.choice, rival.choice];
  if ('card' in better && 'card' in worse) {
    return ideasAmong(coached.playPatterns(outlook), [better.card, worse.card], contrast, least);
  }
  const swaps = [cardsOf(better), cardsOf(worse)] as const;
  return ideasAmong(coached.swapPatterns(outlook), swaps, contrast, least);
}
