import { at } from '../../cards/at.ts';
import { sortCards } from '../../cards/card.ts';
import type { Random } from '../../cards/random.ts';
import type { Patience } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { allSeats } from '../../engine/seats.ts';
import type { Net } from '../../net/net.ts';
import { unpack } from '../../net/weights.ts';
import { type Code, decode } from '../codes.ts';
import { Dice } from '../dice.ts';
import { dealGoal, type Goal } from '../goal.ts';
import { Layouts } from '../layouts.ts';
import { weighOdds } from './belief.ts';
import { type Candidate, playsToTry, swapsToTry, winnerOf } from './contest.ts';
import { isEndgame, notOutdone } from './endgame.ts';
import type { Clues, ExpertGame, SearchEffort, Weights } from './game.ts';
import { Players } from './players.ts';
import { type Playout, STOP } from './playout.ts';
import { Policy } from './policy.ts';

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
  readonly players: Players;
  /** Another layout of the hidden cards, with its players. It is good until the next call. */
  dealHidden(): Playout;
}

/** Searches like `hard`, but with learnt players and learnt guesses at the cards. */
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
    return this.#playProblem(request, evidence, playsToTry(this.#policy, evidence.playout), dice);
  }

  /** Those of the cards that are no plain fault. */
  soundAmong(request: Request, known: Playout, cards: readonly Code[]): Code[] {
    const sound = this.#game.soundCards(request, known.position, cards);
    return cards.filter((card) => sound.includes(card));
  }

  #playersFor(request: Request): Players {
    const thumb = this.#game.thumbPlayer(request);
    return new Players(request.seat, this.#policy, thumb, this.#effort.thumbPercent);
  }

  #swapProblem(request: Request, dice: Dice): SearchProblem {
    const players = this.#playersFor(request);
    const dealHidden = (): Playout => {
      const playout = this.#game.dealtAround(request, dice);
      players.draw(dice);
      while (playout.position.turn !== request.seat) playout.make(players.moveIn(playout));
      return playout;
    };
    // The net sees only the seat's own hand, so any layout gives the same candidates.
    const known = dealHidden();
    return { known, candidates: swapsToTry(this.#policy, known), players, dealHidden };
  }

  #playProblem(
    request: Request,
    evidence: Clues,
    plays: readonly Candidate<Code>[],
    dice: Dice,
  ): SearchProblem {
    const { playout: known, holders, odds } = evidence;
    if (this.#effort.guesses) weighOdds(odds, this.#belief, evidence);
    const likely = new Layouts(known.position, holders, odds);
    const layout = known.blank();
    const players = this.#playersFor(request);
    function dealHidden(): Playout {
      layout.copyFrom(known);
      likely.dealInto(layout.position, dice);
      players.draw(dice);
      return layout;
    }
    const candidates = plays.map(({ move, doubt }) => ({ move: [move], doubt }));
    return { known, candidates, players, dealHidden };
  }

  #play(task: Task): Code {
    const evidence = this.#game.evidenceOf(task.request);
    const { playout: known, holders, odds } = evidence;
    const plays = playsToTry(this.#policy, known);
    const moves = plays.map(({ move }) => move);
    const sound = this.soundAmong(task.request, known, moves);
    let candidates = plays.filter(({ move }) => sound.includes(move));
    const favourite = at(candidates, 0).move;
    if (candidates.length === 1 || known.isOver()) return favourite;
    // Good only until `#playProblem` weighs the odds.
    const possible = new Layouts(known.position, holders, odds);
    if (!possible.exist()) return favourite;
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
    const problem = this.#playProblem(task.request, evidence, candidates, task.dice);
    return at(this.#search(task, problem), 0);
  }

  /** The others are taken to play for the deal. */
  #goalsOf(request: Request, { position }: Playout): Goal[] {
    const goals = allSeats(position.seats).map((seat) => dealGoal(seat, this.#game.sign));
    return goals.with(request.seat, this.#game.goalOf(request));
  }

  #search(task: Task, { known, candidates, players, dealHidden }: SearchProblem): readonly Code[] {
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
      players.playOut(playout);
      playout.scoreInto(points);
      return goal(points);
    };
    const cards = known.swapping ? this.#effort.swap : this.#effort.play;
    const playouts = cards / (seats * (tricks - tricksDone) - placed);
    return winnerOf({ moves: candidates, nextLayout, resultOf }, { ...task, playouts });
  }
}
