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
import type { Position } from '../position.ts';
import { type Evidence, weighOdds } from './belief.ts';
import { type Candidate, playsToTry, swapsToTry, winnerOf } from './contest.ts';
import { isEndgame, notOutdone } from './endgame.ts';
import { type Playout, STOP } from './playout.ts';
import { Policy } from './policy.ts';

export interface TrainingDeal {
  readonly playout: Playout;
  /** The move that `medium` would make now. */
  byThumb(): Code;
}

/** What training needs to know of a game. */
export interface Subject {
  readonly sign: Sign;
  /** How many deals the shipped weights were trained on. */
  readonly deals: number;
  /** About how far a seat's lead swings in a deal, in points. */
  readonly spread: number;
  /** A new deal. Each house rule is changed in this share of them. */
  deal(random: Random, changedPercent: number): TrainingDeal;
}

export interface Weights {
  readonly policy: PackedNet;
  readonly belief: PackedNet;
}

/** How much the expert does. A budget is in cards played out, which keeps its time even. */
export interface SearchEffort {
  readonly play: number;
  readonly swap: number;
  readonly guesses: boolean;
  readonly solves: boolean;
}

type Clues = Evidence & { readonly odds: Odds };

/** What the expert needs to know of a game. */
export interface ExpertGame<T extends GameTypes = GameTypes> extends Subject {
  fetchWeights(): Promise<{ default: Weights }>;
  readonly effort: SearchEffort;
  ranking(request: Request<T>): Ranking;
  goalOf(request: Request<T>): Goal;
  /** For a play. The hidden cards lie aside, and the odds hold only what is certain. */
  evidenceOf(request: Request<T>): Clues;
  /** The legal cards that are no plain fault, where a game knows of such. */
  soundCards?(request: Request<T>, known: Position): Code[];
  /** For a pass or an exchange: the deal from its start, with the hidden cards dealt at random. */
  dealtAround(request: Request<T>, dice: Dice): Playout;
}

/** One decision. */
interface Task extends Patience {
  readonly request: Request;
  readonly dice: Dice;
}

/** The moves worth trying in one decision, and the layouts to try them on. */
export interface SearchProblem {
  /** The deal as the seat knows it. */
  readonly known: Playout;
  /** Least doubted first. */
  readonly candidates: readonly Candidate<readonly Code[]>[];
  /** Another layout of the hidden cards, which is good until the next call. */
  dealHidden(): Playout;
}

/** Searches like `hard`, but with a learnt player in every seat and learnt guesses at the cards. */
export class Expert {
  readonly #game: ExpertGame;
  readonly #effort: SearchEffort;
  readonly #policy: Policy;
  readonly #belief: Net;

  constructor(game: ExpertGame, weights: Weights, effort: SearchEffort = game.effort) {
    this.#game = game;
    this.#effort = effort;
    this.#policy = new Policy(unpack(weights.policy));
    this.#belief = unpack(weights.belief);
  }

  choose(request: Request, random: Random, patience?: Patience): Choice {
    const task = { ...patience, request, dice: new Dice(random) };
    const ranking = this.#game.ranking(request);
    if (request.ask !== 'play') {
      const moves = this.#search(task, this.#swapProblem(request, task.dice));
      const cards = moves.filter((move) => move !== STOP);
      return { cards: sortCards(cards.map((card) => decode(card, ranking))) };
    }
    if (request.legal.length === 1) return { card: at(request.legal, 0) };
    return { card: decode(this.#play(task), ranking) };
  }

  /** What the expert would search, for a coach that wants more than the best move. */
  problemOf(request: Request, dice: Dice): SearchProblem {
    if (request.ask !== 'play') return this.#swapProblem(request, dice);
    const evidence = this.#game.evidenceOf(request);
    return this.#playProblem(evidence, playsToTry(this.#policy, evidence.playout), dice);
  }

  /** What the seat to move would do without searching. */
  quickMove(playout: Playout): Code {
    return this.#policy.bestMove(playout);
  }

  #swapProblem(request: Request, dice: Dice): SearchProblem {
    const dealHidden = (): Playout => {
      const playout = this.#game.dealtAround(request, dice);
      while (playout.position.turn !== request.seat) playout.make(this.#policy.bestMove(playout));
      return playout;
    };
    // The net sees only the seat's own hand, so any layout gives the same candidates.
    const known = dealHidden();
    return { known, candidates: swapsToTry(this.#policy, known), dealHidden };
  }

  #playProblem(evidence: Clues, plays: readonly Candidate<Code>[], dice: Dice): SearchProblem {
    const { playout: known, holders, odds } = evidence;
    if (this.#effort.guesses) weighOdds(odds, this.#belief, evidence);
    const likely = new Layouts(known.position, holders, odds);
    const layout = known.blank();
    function dealHidden(): Playout {
      layout.copyFrom(known);
      likely.dealInto(layout.position, dice);
      return layout;
    }
    const candidates = plays.map(({ move, doubt }) => ({ move: [move], doubt }));
    return { known, candidates, dealHidden };
  }

  #play(task: Task): Code {
    const evidence = this.#game.evidenceOf(task.request);
    const { playout: known, holders, odds } = evidence;
    const sound = this.#game.soundCards?.(task.request, known.position);
    let candidates = playsToTry(this.#policy, known).filter(
      ({ move }) => sound?.includes(move) ?? true,
    );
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
      const kept = notOutdone(endgame, cards);
      candidates = candidates.filter(({ move }) => kept.includes(move));
    }
    return at(this.#search(task, this.#playProblem(evidence, candidates, task.dice)), 0);
  }

  /** The others are taken to play for the deal. */
  #goalsOf(request: Request, { position }: Playout): Goal[] {
    const goals = allSeats(position.seats).map((seat) => dealGoal(seat, this.#game.sign));
    return goals.with(request.seat, this.#game.goalOf(request));
  }

  #search(task: Task, { known, candidates, dealHidden }: SearchProblem): readonly Code[] {
    const { seats, tricks, tricksDone, placed } = known.position;
    const goal = this.#game.goalOf(task.request);
    const points = new Float64Array(seats);
    const playout = known.blank();
    let layout = known;

    const nextLayout = (): void => {
      layout = dealHidden();
    };
    const resultOf = ({ move }: Candidate<readonly Code[]>): number => {
      playout.copyFrom(layout);
      for (const card of move) playout.make(card);
      this.#policy.playOut(playout);
      playout.scoreInto(points);
      return goal(points);
    };
    const cards = known.swapping ? this.#effort.swap : this.#effort.play;
    const playouts = cards / (seats * (tricks - tricksDone) - placed);
    return winnerOf({ moves: candidates, nextLayout, resultOf }, { ...task, playouts });
  }
}
