// Plays choices out on the same layouts of the hidden cards.

import { at } from '../../cards/at.ts';
import { type Card, sortCards } from '../../cards/card.ts';
import { sum } from '../../cards/sum.ts';
import { cardsOf } from '../../engine/actions.ts';
import { decisionRandom } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import type { CoachedGame, Gauge } from '../../games/common/coach.ts';
import { SeatOutlook } from '../../games/common/outlook.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { MOST_MOVES } from '../../net/frame.ts';
import { type Code, decode, encode } from '../../search/codes.ts';
import { Dice } from '../../search/dice.ts';
import type { Expert, SearchProblem } from '../../search/expert/expert.ts';
import { type Playout, STOP } from '../../search/expert/playout.ts';
import { coachOf } from '../games.ts';
import { type LineOfPlay, playToEnd } from './ending.ts';
import { leadOf, Tally } from './tally.ts';

const LEAST_LAYOUTS = 40;
const MOST_LAYOUTS = 600;

export interface Method {
  /** Hints and reviews share the default, so that a review agrees with a hint that was followed. */
  readonly seed?: number | undefined;
  /** The share of the usual search that is made. */
  readonly effort?: number | undefined;
}

/** A choice that is worth trying. */
export interface Prospect {
  readonly choice: Choice;
  /** How far the net puts it behind its favourite. */
  readonly doubt: number;
  /** False for a plain fault, which is never advised. */
  readonly isSound: boolean;
}

interface Run {
  /** In cards played out. */
  readonly budget: number;
  /** The seat plays its layouts out with the moon in mind. */
  readonly forMoon?: boolean;
  afterLayout?(tallies: readonly Tally[]): void;
}

/** One decision, from what its seat may know. The same request and seed give the same figures. */
export class Survey {
  readonly request: Request;
  readonly coached: CoachedGame;
  readonly outlook: SeatOutlook;
  readonly lead: Gauge;
  /** Null unless the totals are known. */
  readonly winChance: Gauge | null;
  readonly #expert: Expert;
  readonly #effort: number;
  readonly #problem: SearchProblem;
  /** Of each run of cards that touch, the lowest. */
  readonly #listed: Int32Array;

  constructor(expert: Expert, request: Request, { seed = 0, effort = 1 }: Method = {}) {
    const game = request.game as GameId;
    this.request = request;
    this.coached = coachOf(game);
    this.outlook = new SeatOutlook(GAMES[game], request, this.coached.outOfPlay?.(request) ?? []);
    this.lead = ({ points, seat }) => leadOf(game, points, seat);
    const chanceAfter = this.coached.winChance(request);
    this.winChance = chanceAfter && (({ points }) => chanceAfter(points));
    this.#expert = expert;
    this.#effort = effort;
    this.#problem = expert.problemOf(request, new Dice(decisionRandom(seed, request)));
    const moves = new Int32Array(MOST_MOVES);
    this.#listed = moves.subarray(0, this.#problem.known.listMoves(moves));
  }

  /** The most tempting first. */
  prospects(): Prospect[] {
    const { request, outlook } = this;
    const { candidates, known } = this.#problem;
    const all = candidates.map(({ move, doubt }) => {
      const codes = move.filter((code) => code !== STOP);
      const cards = codes.map((code) => decode(code, outlook.ranking));
      const choice = this.plain(request.ask === 'play' ? { card: at(cards, 0) } : { cards });
      return { choice, doubt, isSound: true };
    });
    const distinct = all.filter(
      (each) => each === all.find(({ choice }) => this.isSame(choice, each.choice)),
    );
    if (request.ask !== 'play') return distinct;
    const cards = this.#encode(distinct.flatMap(({ choice }) => cardsOf(choice)));
    const sound = this.#expert.soundAmong(request, known, cards);
    return distinct.map((each, index) => ({ ...each, isSound: sound.includes(at(cards, index)) }));
  }

  /** One spelling for choices that do the same. Of cards that touch, it is the one a player names. */
  plain(choice: Choice): Choice {
    if ('cards' in choice) return { cards: sortCards(choice.cards) };
    const { outlook, request } = this;
    const isHighest = outlook.leads
      ? outlook.isHigh(choice.card)
      : !this.coached.wantsTricks(request);
    return { card: at(this.alike(choice.card), isHighest ? -1 : 0) };
  }

  /** The legal cards that do the same as this one, itself included, the lowest first. */
  alike(card: Card): Card[] {
    const lowest = this.#lowestAlike(card);
    const run = this.request.legal.filter((each) => this.#lowestAlike(each) === lowest);
    return run.sort((a, b) => (this.outlook.outranks(a, b) ? 1 : -1));
  }

  isSame(one: Choice, other: Choice): boolean {
    return String(cardsOf(this.plain(one))) === String(cardsOf(this.plain(other)));
  }

  #lowestAlike(card: Card): Card {
    const { ranking } = this.outlook;
    const code = encode(card, ranking);
    return decode(this.#listed.findLast((move) => move <= code) ?? code, ranking);
  }

  /** Each call draws new layouts. */
  tally(choices: readonly Choice[], { budget, forMoon, afterLayout }: Run): Tally[] {
    const { known, players, dealHidden } = this.#problem;
    const moveIn = (playout: Playout): Code => players.moveIn(playout);
    const lines = choices.map((choice) => this.#lineOf(this.#movesOf(choice), moveIn));
    const tallies = choices.map((choice) => new Tally(choice));
    const layouts = this.#layoutsFor(budget / choices.length);
    const playout = known.blank();

    for (let count = 1; count <= layouts; count++) {
      const layout = dealHidden();
      for (const [index, line] of lines.entries()) {
        playout.copyFrom(layout);
        if (forMoon) playout.attacker = this.request.seat;
        at(tallies, index).endings.push(playToEnd(playout, line));
      }
      if (count >= LEAST_LAYOUTS) afterLayout?.(tallies);
    }
    return tallies;
  }

  /** The mean lead with the net in every seat, so that none is favoured. */
  leadAmongEquals(budget: number): number {
    const { players, dealHidden } = this.#problem;
    const line = this.#lineOf([], (playout) => players.bestMoveIn(playout));
    const length = Math.floor(this.#layoutsFor(budget));
    const leads = Array.from({ length }, () => Number(this.lead(playToEnd(dealHidden(), line))));
    return sum(leads) / length;
  }

  #layoutsFor(budget: number): number {
    const { seats, tricks, tricksDone } = this.#problem.known.position;
    const affordable = budget / (seats * (tricks - tricksDone));
    return Math.max(LEAST_LAYOUTS, this.#effort * Math.min(MOST_LAYOUTS, affordable));
  }

  #lineOf(moves: readonly Code[], moveIn: LineOfPlay['moveIn']): LineOfPlay {
    return { onTable: this.#encode(this.outlook.trick.map(({ card }) => card)), moves, moveIn };
  }

  #encode(cards: readonly Card[]): Code[] {
    return cards.map((card) => encode(card, this.outlook.ranking));
  }

  #movesOf(choice: Choice): Code[] {
    const codes = this.#encode(cardsOf(choice));
    return this.request.ask === 'exchange' ? [...codes, STOP] : codes;
  }
}
