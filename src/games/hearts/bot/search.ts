import { at } from '../../../cards/at.ts';
import type { Request } from '../../../engine/game.ts';
import { allSeats, NOBODY, type Seat } from '../../../engine/seats.ts';
import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import type { Dice } from '../../../search/dice.ts';
import { distinctPlays } from '../../../search/known.ts';
import { Position } from '../../../search/position.ts';
import { type Budget, bestMove } from '../../../search/race.ts';
import { type HeartsTypes, SEATS } from '../rules/deal.ts';
import { PASS_SIZE, receiverOf } from '../rules/pass.ts';
import { ClubPlayer } from './club-player.ts';
import { knowledgeOf } from './knowledge.ts';
import { soundCards } from './manners.ts';
import {
  findOpener,
  goalOf,
  type HeartsForm,
  heartsForm,
  heartsIn,
  moonIsOpen,
  scoreInto,
  soleTaker,
} from './position.ts';
import { takePass, urgeToPass } from './shed.ts';

type HeartsRequest = Request<HeartsTypes>;

/** A move, and whether the seat goes for the moon after it. */
interface Plan<Move> {
  readonly move: Move;
  readonly shoots: boolean;
}

/** Points held against going for the moon: real opponents defend better than the rollouts' do. */
const MOON_CAUTION = 6;
/** For each heart that a sole taker holds, the share of layouts in which it is shooting. */
const SUSPICION_PER_HEART = 0.1;
/** Passes are tried among this many of the most dangerous cards, and of the lowest for a moon. */
const PASS_CHOICES = 9;
const MOON_PASS_CHOICES = 5;

/** Returns a function that plays a position out, and gives its worth to the asking seat. */
function rollouts(
  request: HeartsRequest,
  form: HeartsForm,
): (position: Position, shooter: Seat) => number {
  const player = new ClubPlayer(form);
  const points = new Float64Array(SEATS);
  const goal = goalOf(request);
  return (position, shooter) => {
    player.shooter = shooter;
    position.playOut(player);
    scoreInto(points, position, form.rules);
    if (shooter === request.seat) (points[shooter] as number) += MOON_CAUTION;
    return goal(points);
  };
}

function plans<Move>(moves: readonly Move[], shoots: boolean): Plan<Move>[] {
  return moves.map((move) => ({ move, shoots }));
}

export function searchPlay(request: HeartsRequest, dice: Dice, budget: Budget): Code {
  const { seat } = request;
  const form = heartsForm(request.rules);
  const { known, layouts } = knowledgeOf(request, form);
  const sound = soundCards(request, known, form);
  const byThumb = known.choiceOf(new ClubPlayer(form));
  const favourite = sound.includes(byThumb) ? byThumb : at(sound, 0);
  const cards = distinctPlays(known, sound, favourite);
  if (cards.length === 1 || !layouts.exist()) return favourite;

  const taker = soleTaker(known);
  const suspicion = taker === seat ? 0 : SUSPICION_PER_HEART * heartsIn(known.gathered);
  const layout = new Position(form);
  const position = new Position(form);
  const playOut = rollouts(request, form);
  let rival = NOBODY;

  const moves = [...plans(cards, false), ...(moonIsOpen(known, seat) ? plans(cards, true) : [])];
  function nextLayout(): void {
    layout.copyFrom(known);
    layouts.dealInto(layout, dice);
    rival = dice.fraction() < suspicion ? taker : NOBODY;
  }
  function resultOf({ move, shoots }: Plan<Code>): number {
    position.copyFrom(layout);
    position.play(move);
    return playOut(position, shoots ? seat : rival);
  }
  return bestMove({ moves, nextLayout, resultOf }, budget).move;
}

function subsets(cards: readonly Code[], count: number): Code[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, index) =>
    subsets(cards.slice(index + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

function passPlans(known: Position, form: HeartsForm): Plan<Code[]>[] {
  const hand = known.handOf(known.turn);
  const urge = (card: Code): number =>
    urgeToPass(form, suitIn(card), known.mine(suitIn(card)), rankIn(card));
  const dangerous = hand.toSorted((a, b) => urge(b) - urge(a)).slice(0, PASS_CHOICES);
  const low = hand.toSorted((a, b) => rankIn(a) - rankIn(b)).slice(0, MOON_PASS_CHOICES);
  const scratch = new Position(form);
  scratch.copyFrom(known);
  const favourite = takePass(scratch, form, known.turn);
  return [
    ...plans([favourite, ...subsets(dangerous, PASS_SIZE)], false),
    ...plans(subsets(low, PASS_SIZE), true),
  ];
}

export function searchPass(request: HeartsRequest, dice: Dice, budget: Budget): Code[] {
  const { seat, pass } = request;
  const form = heartsForm(request.rules);
  const { known, layouts } = knowledgeOf(request, form);
  const others = allSeats(SEATS).filter((other) => other !== seat);
  const receiver = receiverOf(seat, pass);
  const layout = new Position(form);
  const position = new Position(form);
  const playOut = rollouts(request, form);

  function nextLayout(): void {
    layout.copyFrom(known);
    layouts.dealInto(layout, dice);
    const passes = others.map((giver) => ({ giver, cards: takePass(layout, form, giver) }));
    for (const { giver, cards } of passes) {
      for (const card of cards) layout.give(receiverOf(giver, pass), card);
    }
  }
  function resultOf({ move, shoots }: Plan<Code[]>): number {
    position.copyFrom(layout);
    for (const card of move) position.move(card, seat, receiver);
    findOpener(position);
    return playOut(position, shoots ? seat : NOBODY);
  }
  return bestMove({ moves: passPlans(known, form), nextLayout, resultOf }, budget).move;
}
