import { at } from '../../cards/at.ts';
import { sortCards } from '../../cards/card.ts';
import type { Random } from '../../cards/random.ts';
import type { Patience } from '../../engine/bot.ts';
import type { Choice, GameTypes, Request } from '../../engine/game.ts';
import { allSeats } from '../../engine/seats.ts';
import type { Ranking } from '../../engine/trick.ts';
import type { Net } from '../../net/net.ts';
import { type PackedNet, unpack } from '../../net/weights.ts';
import { type Code, decode } from '../codes.ts';
import { Dice } from '../dice.ts';
import { dealGoal, type Goal, type Sign } from '../goal.ts';
import { Layouts, type Odds } from '../layouts.ts';
import { type Evidence, weighOdds } from './belief.ts';
import { playsToTry, swapsToTry } from './candidates.ts';
import { type Candidate, winnerOf } from './contest.ts';
import { type Course, STOP } from './course.ts';
import { isEndgame, notOutdone } from './endgame.ts';
import { Policy } from './policy.ts';

export interface Weights {
  readonly policy: PackedNet;
  readonly belief: PackedNet;
}

/** How much the expert does. A budget is in cards played out, which keeps its time even. */
export interface Effort {
  readonly play: number;
  readonly swap: number;
  readonly guesses: boolean;
  readonly solves: boolean;
}

type Clues = Evidence & { readonly odds: Odds };

/** What the expert needs to know of a game. */
export interface Craft<T extends GameTypes = GameTypes> {
  readonly sign: Sign;
  readonly effort: Effort;
  ranking(request: Request<T>): Ranking;
  goalOf(request: Request<T>): Goal;
  /** For a play. The hidden cards lie aside, and the odds hold only what is certain. */
  evidenceOf(request: Request<T>): Clues;
  /** For a pass or an exchange: the deal from its start, with the hidden cards dealt at random. */
  dealtAround(request: Request<T>, dice: Dice): Course;
}

/** One decision. */
interface Task extends Patience {
  readonly request: Request;
  readonly dice: Dice;
}

/** The moves worth trying in one decision, and the layouts to try them on. */
export interface Problem {
  /** The deal as the seat knows it. */
  readonly known: Course;
  /** Least doubted first. */
  readonly candidates: readonly Candidate<readonly Code[]>[];
  /** Another layout of the hidden cards, which is good until the next call. */
  dealHidden(): Course;
}

/** Searches like `hard`, but with a learnt player in every seat and learnt guesses at the cards. */
export class Expert {
  readonly #craft: Craft;
  readonly #effort: Effort;
  readonly #policy: Policy;
  readonly #belief: Net;

  constructor(craft: Craft, weights: Weights, effort: Effort = craft.effort) {
    this.#craft = craft;
    this.#effort = effort;
    this.#policy = new Policy(unpack(weights.policy));
    this.#belief = unpack(weights.belief);
  }

  choose(request: Request, random: Random, patience?: Patience): Choice {
    const task = { ...patience, request, dice: new Dice(random) };
    const ranking = this.#craft.ranking(request);
    if (request.ask !== 'play') {
      const moves = this.#search(task, this.#swapProblem(request, task.dice));
      const cards = moves.filter((move) => move !== STOP);
      return { cards: sortCards(cards.map((card) => decode(card, ranking))) };
    }
    if (request.legal.length === 1) return { card: at(request.legal, 0) };
    return { card: decode(this.#play(task), ranking) };
  }

  /** What the expert would search, for a coach that wants more than the best move. */
  problemOf(request: Request, dice: Dice): Problem {
    if (request.ask !== 'play') return this.#swapProblem(request, dice);
    const evidence = this.#craft.evidenceOf(request);
    return this.#playProblem(evidence, playsToTry(this.#policy, evidence.course), dice);
  }

  /** What the seat to move would do without searching. */
  quickMove(course: Course): Code {
    return this.#policy.bestMove(course);
  }

  #swapProblem(request: Request, dice: Dice): Problem {
    const dealHidden = (): Course => {
      const course = this.#craft.dealtAround(request, dice);
      while (course.position.turn !== request.seat) course.make(this.#policy.bestMove(course));
      return course;
    };
    // The net sees only the seat's own hand, so any layout gives the same candidates.
    const known = dealHidden();
    return { known, candidates: swapsToTry(this.#policy, known), dealHidden };
  }

  #playProblem(evidence: Clues, plays: readonly Candidate<Code>[], dice: Dice): Problem {
    const { course: known, holders, odds } = evidence;
    if (this.#effort.guesses) weighOdds(odds, this.#belief, evidence);
    const likely = new Layouts(known.position, holders, odds);
    const layout = known.blank();
    function dealHidden(): Course {
      layout.copyFrom(known);
      likely.dealInto(layout.position, dice);
      return layout;
    }
    const candidates = plays.map(({ move, doubt }) => ({ move: [move], doubt }));
    return { known, candidates, dealHidden };
  }

  #play(task: Task): Code {
    const evidence = this.#craft.evidenceOf(task.request);
    const { course: known, holders, odds } = evidence;
    let candidates = playsToTry(this.#policy, known);
    const possible = new Layouts(known.position, holders, odds);
    if (candidates.length === 1 || known.isOver() || !possible.exist()) {
      return at(candidates, 0).move;
    }
    if (this.#effort.solves && isEndgame(known)) {
      const endgame = {
        ...task,
        known,
        layouts: possible,
        goals: this.#goalsOf(task.request, known),
      };
      const cards = candidates.map(({ move }) => move);
      const sound = notOutdone(endgame, cards);
      candidates = candidates.filter(({ move }) => sound.includes(move));
    }
    return at(this.#search(task, this.#playProblem(evidence, candidates, task.dice)), 0);
  }

  /** The others are taken to play for the deal. */
  #goalsOf(request: Request, { position }: Course): Goal[] {
    const goals = allSeats(position.seats).map((seat) => dealGoal(seat, this.#craft.sign));
    return goals.with(request.seat, this.#craft.goalOf(request));
  }

  #search(task: Task, { known, candidates, dealHidden }: Problem): readonly Code[] {
    const { seats, tricks, tricksDone, placed } = known.position;
    const goal = this.#craft.goalOf(task.request);
    const points = new Float64Array(seats);
    const course = known.blank();
    let layout = known;

    const nextLayout = (): void => {
      layout = dealHidden();
    };
    const resultOf = ({ move }: Candidate<readonly Code[]>): number => {
      course.copyFrom(layout);
      for (const card of move) course.make(card);
      this.#policy.playOut(course);
      course.scoreInto(points);
      return goal(points);
    };
    const cards = known.swapping ? this.#effort.swap : this.#effort.play;
    const playouts = cards / (seats * (tricks - tricksDone) - placed);
    return winnerOf({ moves: candidates, nextLayout, resultOf }, { ...task, playouts });
  }
}
