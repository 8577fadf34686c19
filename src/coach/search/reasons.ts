// Why one choice is better than another.
import { type Card, ofSuit, PACK, SUITS, suitOf, without } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import { openTrick, type Play, winningPlay } from '../../engine/trick.ts';
import type { Measure } from '../../games/common/coach.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { Fact, Finding } from '../types.ts';
import type { Survey, Tally } from './survey.ts';

/** A measure must account for this much of a loss to be named as its cause. */
const LEAST_SHARE = 0.4;
/** Less would not show in a sentence, which gives chances and amounts in tenths. */
const LEAST_DIFFERENCE = 0.1;

/** The first measure that accounts for the rival's loss, or else the loss itself. */
export function findingOf(best: Tally, rival: Tally): Finding {
  const { loss } = rival.lossTo(best);
  function explains(measure: Measure): boolean {
    const difference = best.meanOf(measure) - rival.meanOf(measure);
    const shows = Math.abs(difference) > LEAST_DIFFERENCE;
    return shows && difference * measure.worth >= LEAST_SHARE * loss;
  }

  const cause = best.measures.find(explains);
  if (!cause) {
    return { kind: 'amount', of: 'lead', rival: rival.choice, best: best.lead, other: rival.lead };
  }
  const { worth, read, ...subject } = cause;
  return { ...subject, rival: rival.choice, best: best.meanOf(cause), other: rival.meanOf(cause) };
}

function cannotBeBeaten({ request, ranking }: Survey, trick: readonly Play[]): boolean {
  const { seats } = GAMES[request.game as GameId];
  if (trick.length === seats) return true;
  const unseen = without(PACK, [...request.hand, ...request.plays.map(({ card }) => card)]);
  const seat = (request.seat + 1) % seats;
  return unseen.every((card) => winningPlay([...trick, { seat, card }], ranking).seat !== seat);
}

function factOfPlay(survey: Survey, card: Card): Fact | null {
  const { request, ranking, coached } = survey;
  const game = request.game as GameId;
  const trick = [...openTrick(request.plays, GAMES[game].seats), { seat: request.seat, card }];
  const winning = winningPlay(trick, ranking).card;
  if (coached.wantsTricks(request)) {
    return winning === card && cannotBeBeaten(survey, trick) ? { kind: 'sure-trick' } : null;
  }
  if (winning === card) return null;
  if (card === coached.dreaded?.card) return { kind: 'sheds-dreaded' };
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
