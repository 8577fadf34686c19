import type { Random } from '../cards/random.ts';
import type { Action, Game, GameTypes, Request, Scores } from './game.ts';
import { accept, type Result, refuse } from './refusal.ts';
import { leadingSeats, type Seat, sumBySeat } from './seats.ts';

export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly rules: T['rules'];
  /** Every deal begun. Only the last can be unfinished. */
  readonly deals: readonly T['deal'][];
  /** One for each finished deal. */
  readonly outcomes: readonly T['outcome'][];
  /** Ends the match after just so many deals, whatever the rules and the totals say. */
  readonly dealCount?: number | undefined;
}

export function startMatch<T extends GameTypes>(game: Game<T>, rules: T['rules']): Match<T> {
  return { game, rules, deals: [], outcomes: [] };
}

/** The winners after these deals, or null while the match goes on. */
export function winnersAfter<T extends GameTypes>(
  game: Game<T>,
  rules: T['rules'],
  scores: Scores,
): Seat[] | null {
  if (!game.reachedEnd(rules, scores)) return null;
  const leaders = leadingSeats(sumBySeat(scores, game.seats), game.lowestWins);
  return leaders.length > 1 && rules.tie === 'play-on' ? null : leaders;
}

function scoresOf(match: Match): Scores {
  return match.outcomes.map((outcome) => outcome.points);
}

export function totalsOf(match: Match): number[] {
  return sumBySeat(scoresOf(match), match.game.seats);
}

export function winnersOf(match: Match): Seat[] | null {
  const { game, rules, outcomes, dealCount } = match;
  if (dealCount === undefined) return winnersAfter(game, rules, scoresOf(match));
  return outcomes.length < dealCount ? null : leadingSeats(totalsOf(match), game.lowestWins);
}

/** The deal being played; null between deals and after the last. */
export function openDeal<T extends GameTypes>(match: Match<T>): T['deal'] | null {
  return match.deals[match.outcomes.length] ?? null;
}

export function needsDeal(match: Match): boolean {
  return openDeal(match) === null && winnersOf(match) === null;
}

export function shuffleNext<T extends GameTypes>(match: Match<T>, random: Random): T['setup'] {
  return match.game.shuffle(match.deals.at(-1)?.setup ?? null, random);
}

export function beginDeal<T extends GameTypes>(match: Match<T>, setup: T['setup']): Match<T> {
  if (!needsDeal(match)) throw new Error('The match does not need a new deal');
  return { ...match, deals: [...match.deals, match.game.start(match.rules, setup)] };
}

export function seatsToAct(match: Match): Seat[] {
  const deal = openDeal(match);
  return deal ? match.game.toAct(deal) : [];
}

export function applyAction<T extends GameTypes>(
  match: Match<T>,
  action: Action,
): Result<Match<T>> {
  const { game } = match;
  const before = openDeal(match);
  if (!before) return refuse('not-your-turn', 'No deal is being played');
  const applied = game.apply(before, action);
  if (!applied.ok) return applied;

  const deal = applied.value;
  const finished = game.toAct(deal).length === 0;
  return accept({
    ...match,
    deals: match.deals.with(-1, deal),
    outcomes: finished ? [...match.outcomes, game.outcome(deal)] : match.outcomes,
  });
}

/** The request for a seat in `toAct` of a deal played by itself, with no match around it. */
export function dealRequest<T extends GameTypes>(
  game: Game<T>,
  deal: T['deal'],
  seat: Seat,
): Request<T> {
  const view = game.view(deal, seat);
  return { ...view, ...game.turn(view) };
}

/** What the seat is asked, with the standing of the match; null when it is not to act. */
export function matchRequest<T extends GameTypes>(match: Match<T>, seat: Seat): Request<T> | null {
  const deal = openDeal(match);
  if (!deal || !match.game.toAct(deal).includes(seat)) return null;
  const dealsLeft = match.game.dealsLeft(match.rules, match.outcomes.length);
  return {
    ...dealRequest(match.game, deal, seat),
    totals: totalsOf(match),
    ...(dealsLeft === null ? {} : { dealsLeft }),
  };
}

/** True once the match has been at its end, so that any deal from then on plays off a tie. */
export function hasRunOver(scores: Scores, reachedEnd: (scores: Scores) => boolean): boolean {
  return scores.some((_, deal) => reachedEnd(scores.slice(0, deal + 1)));
}
