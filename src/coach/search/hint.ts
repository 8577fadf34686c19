import { without } from '../../cards/card.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { othersPoints, ownPoints } from '../../games/common/readings.ts';
import type { Expert } from '../../search/expert/expert.ts';
import type { Alternative, Hint } from '../types.ts';
import { budgetOf, choicesToTally, type Picked, pickBest, winsDeal, winsMatch } from './best.ts';
import { ideasOf } from './ideas.ts';
import { factOf, findingOf, matchFindingOf, measured } from './reasons.ts';
import { type Method, type Prospect, Survey } from './survey.ts';
import type { Tally } from './tally.ts';

type Grounds = Omit<Hint, 'alternatives'>;

/** The bold idea is told against any rival that would be as good without it. */
function boldGrounds(survey: Survey, best: Tally, rivals: readonly Tally[]): Grounds | null {
  const { coached, outlook } = survey;
  const measure = coached.measures(outlook).find(({ of }) => of === coached.bold?.measure);
  if (!measure) return null;
  for (const rival of rivals) {
    const ideas = ideasOf(survey, { best, rival, share: 1 });
    const idea = ideas.find(({ code }) => code === coached.bold?.idea);
    if (idea) return { idea, reason: measured(measure, best, rival) };
  }
  return null;
}

function groundsFor(survey: Survey, picked: Picked, tallies: readonly Tally[]): Grounds {
  const { best, bestInDeal } = picked;
  const { ask, legal } = survey.request;
  if (ask === 'play' && tallies.length === 1) {
    return { reason: { kind: legal.length === 1 ? 'only-card' : 'all-alike' }, idea: null };
  }
  if (best !== bestInDeal) {
    const [idea = null] = ideasOf(survey, { best, rival: bestInDeal, forMatch: true });
    return { reason: matchFindingOf(survey, best, bestInDeal), idea };
  }
  const rivals = tallies.filter((tally) => tally !== best);
  const bold = boldGrounds(survey, best, rivals);
  if (bold) return bold;

  // An exchange is explained as a whole, against the idle one, before it is by a single card.
  const inOrder = ask === 'exchange' ? rivals.toReversed() : rivals;
  const beaten = inOrder.filter((rival) => winsDeal(survey, best, rival));
  const grounds = beaten.map((rival) => ({
    reason: findingOf(survey, best, rival),
    idea: ideasOf(survey, { best, rival })[0] ?? null,
  }));
  const telling = grounds.find(({ idea }) => idea) ?? grounds[0];
  return telling ?? { reason: factOf(survey, best.choice) ?? { kind: 'even' }, idea: null };
}

function alternativeOf(survey: Survey, tally: Tally, best: Tally): Alternative {
  const { choice } = tally;
  const losesDeal = winsDeal(survey, best, tally) && !winsMatch(survey, tally, best);
  return {
    choice,
    alike: 'card' in choice ? without(survey.alike(choice.card), [choice.card]) : [],
    points: tally.meanOf(ownPoints),
    othersPoints: tally.meanOf((ending) => othersPoints(ending) / (ending.points.length - 1)),
    clearlyWorse: losesDeal || winsMatch(survey, best, tally),
  };
}

/** For one who will not wait for the whole search. It goes on all the same. */
interface Hurry {
  outOfTime(): boolean;
  /** Gets the choice that leads when the time runs out, if it does. */
  onGuess(choice: Choice): void;
}

function guesser(
  survey: Survey,
  prospects: readonly Prospect[],
  hurry: Hurry | undefined,
): (tallies: readonly Tally[]) => void {
  let hasGuessed = false;
  return (tallies) => {
    if (hasGuessed || !hurry?.outOfTime()) return;
    hasGuessed = true;
    hurry.onGuess(pickBest(survey, prospects, tallies).best.choice);
  };
}

interface Asking extends Method {
  readonly hurry?: Hurry;
  /** A choice that must be among the alternatives. */
  readonly beside?: Choice;
}

export function hintFor(expert: Expert, request: Request, asking: Asking = {}): Hint {
  const { hurry, beside, ...method } = asking;
  const survey = new Survey(expert, request, method);
  const prospects = survey.prospects();
  const usual = choicesToTally(survey, prospects);
  const isExtra = beside && !usual.some((choice) => survey.isSame(choice, beside));
  const choices = isExtra ? [...usual, survey.plain(beside)] : usual;
  // One more choice must not mean fewer layouts, or another might come out best.
  const budget = (budgetOf(survey) * choices.length) / usual.length;
  const tallies = survey.tally(choices, { budget, afterLayout: guesser(survey, prospects, hurry) });
  const picked = pickBest(survey, prospects, tallies);
  const { best } = picked;
  const byLead = tallies.toSorted((a, b) => b.meanOf(survey.lead) - a.meanOf(survey.lead));
  const inOrder = [best, ...byLead.filter((tally) => tally !== best)];
  const alternatives = inOrder.map((tally) => alternativeOf(survey, tally, best));
  return { alternatives, ...groundsFor(survey, picked, tallies) };
}
