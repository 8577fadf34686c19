// Why one choice is better than another, in figures or in what the table shows.
import { at } from '../../cards/at.ts';
import { type Card, ofSuit, SUITS, suitOf, without } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import { winningPlay } from '../../engine/trick.ts';
import type { Measure } from '../../games/common/coach.ts';
import { type Fact, type Finding, WINS_MATCH } from '../types.ts';
import type { Survey } from './survey.ts';
import type { Tally } from './tally.ts';

/** A measure must account for this much of a loss to be named as its cause. */
const LEAST_SHARE = 0.4;
/** Less would not show in a sentence, which gives chances in hundredths and amounts in tenths. */
const LEAST_DIFFERENCE = { chance: 0.01, amount: 0.1 };

export function measured(measure: Omit<Measure, 'worth'>, best: Tally, rival: Tally): Finding {
  const { kind, of, read, isSettledBy } = measure;
  const isSettled = ({ choice }: Tally): boolean =>
    'card' in choice && Boolean(isSettledBy?.(choice.card));
  const sides = { best, other: rival };
  const certain = (['best', 'other'] as const).filter((side) => isSettled(sides[side]));
  const figures = { best: best.meanOf(read), other: rival.meanOf(read) };
  return { kind, of, rival: rival.choice, ...figures, certain };
}

/** The largest cause of the rival's loss, or else the loss itself. */
export function findingOf({ coached, outlook, lead }: Survey, best: Tally, rival: Tally): Finding {
  const causes = coached.measures(outlook).flatMap((measure) => {
    const difference = best.gainOver(rival, measure.read).mean;
    const shows = Math.abs(difference) > LEAST_DIFFERENCE[measure.kind];
    return shows ? { measure, points: difference * measure.worth } : [];
  });
  const least = LEAST_SHARE * best.gainOver(rival, lead).mean;
  const large = causes.filter(({ points }) => points >= least).sort((a, b) => b.points - a.points);
  if (large.length > 0) return measured(at(large, 0).measure, best, rival);
  return measured({ kind: 'amount', of: 'lead', read: lead }, best, rival);
}

/** For a choice that is better for the match, but not for the deal. */
export function matchFindingOf({ winChance }: Survey, best: Tally, rival: Tally): Finding {
  if (!winChance) throw new Error('The totals are not known');
  return measured({ kind: 'chance', of: WINS_MATCH, read: winChance }, best, rival);
}

function factOfPlay({ request, outlook, coached }: Survey, card: Card): Fact | null {
  if (coached.wantsTricks(request)) return outlook.surelyWins(card) ? { kind: 'sure-trick' } : null;
  if (outlook.goesOver(card)) return null;
  if (card === coached.dreaded?.card) return { kind: 'sheds-dreaded' };
  const winning = winningPlay(outlook.trick, outlook.ranking).card;
  return suitOf(card) === suitOf(winning) ? { kind: 'ducks', under: winning } : null;
}

function factOfSwap({ request }: Survey, cards: readonly Card[]): Fact | null {
  const kept = without(request.hand, cards);
  const suit = SUITS.find((each) => ofSuit(cards, each).length > 0 && !ofSuit(kept, each).length);
  return suit ? { kind: 'empties-suit', suit } : null;
}

/** Something in the choice's favour that the seat can see for itself. */
export function factOf(survey: Survey, choice: Choice): Fact | null {
  return 'card' in choice ? factOfPlay(survey, choice.card) : factOfSwap(survey, choice.cards);
}
