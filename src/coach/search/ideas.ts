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
  /** In points. */
  readonly leastGain: number;
}

function ideasAmong<Chosen>(
  patterns: readonly Pattern<Chosen>[],
  [better, worse]: readonly [Chosen, Chosen],
  { best, rival, leastGain }: Contrast,
): NamedIdea[] {
  return patterns.flatMap(({ idea, saying, shows, suitOf, gain, sign }) => {
    if (!shows(better, worse) || !isClear(best.gainOver(rival, gain), leastGain)) return [];
    const suit = suitOf?.(better, worse);
    const readSign = sign && ((ending: Ending) => sign(ending, suit));
    if (readSign && !isClear(best.gainOver(rival, readSign), LEAST_SIGN)) return [];
    return { code: idea, saying, ...(suit && { suit }) };
  });
}

/** Those that account for `share` of what `best` gains over `rival`, the most telling first. */
export function ideasOf(
  survey: Survey,
  best: Tally,
  rival: Tally,
  share = LEAST_SHARE,
): NamedIdea[] {
  const { coached, outlook, lead } = survey;
  const leastGain = share * Math.max(best.gainOver(rival, lead).mean, coached.leastMistake);
  const contrast = { best, rival, leastGain };
  const [better, worse] = [best.choice, rival.choice];
  return 'card' in better && 'card' in worse
    ? ideasAmong(coached.playPatterns(outlook), [better.card, worse.card], contrast)
    : ideasAmong(coached.swapPatterns(outlook), [cardsOf(better), cardsOf(worse)], contrast);
}
