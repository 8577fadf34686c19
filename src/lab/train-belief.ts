// Teaches a net where the hidden cards lie, from deals among players of several kinds.
import { pick, seededRandom } from '../cards/random.ts';
import { allSeats, type Seat, seatAfter } from '../engine/seats.ts';
import { MOST_MOVES } from '../net/frame.ts';
import type { MakeKernel } from '../net/kernel.ts';
import type { Net } from '../net/net.ts';
import { type Code, listCodes, rankIn, suitIn } from '../search/codes.ts';
import { Dice } from '../search/dice.ts';
import { describeGuess, describeStage, type Evidence, guess } from '../search/expert/belief.ts';
import type { Subject, TrainingDeal } from '../search/expert/expert.ts';
import type { Policy } from '../search/expert/policy.ts';
import { Trail } from '../search/expert/trail.ts';
import { distinctPlays } from '../search/known.ts';
import type { Holders } from '../search/layouts.ts';
import { ASIDE, type Position } from '../search/position.ts';
import { has } from '../search/ranks.ts';
import { Learner, type LearningKernel, rowsOf, softmax } from './learner.ts';
import { drawFrom } from './self-play.ts';

const DEALS_A_STEP = 20;
const DEALS_A_REPORT = 10_000;
const FIRST_RATE = 0.003;
const HOUSE_RULE_PERCENT = 10;
/** What a player's scores are divided by, so the higher the more careless. Null is `medium`. */
const TEMPERS = [1, 1, 1, 2, 2, 5, null, null];

export interface BeliefTraining {
  readonly subject: Subject;
  readonly policy: Policy;
  readonly makeKernel: MakeKernel<LearningKernel>;
  readonly deals: number;
  report(dealsDone: number, standing: string): void;
}

const chances = new Float64Array(MOST_MOVES);

/** With three seats, the third holder is the cards out of play. */
function holdersOf(position: Position): Holders {
  const [first, second, third] = [1, 2, 3].map((steps) => {
    const seat = steps < position.seats ? seatAfter(position.turn, steps, position.seats) : ASIDE;
    return { seat, room: position.handOf(seat).length };
  });
  return [first, second, third] as Holders;
}

/** People play any of the cards that touch, and not always the lowest. */
function anyAlike(position: Position, lowest: Code, dice: Dice): Code {
  const higher = position.handOf(position.turn).filter((card) => card > lowest);
  const alike = higher.filter(
    (card) => distinctPlays(position, [lowest, card], lowest).length === 1,
  );
  return pick([lowest, ...alike], dice);
}

function moveOf(dealt: TrainingDeal, policy: Policy, temper: number | null, dice: Dice): Code {
  const { playout } = dealt;
  const count = playout.listMoves(policy.moves);
  if (count > 1 && temper === null) return dealt.byThumb();
  policy.score(playout, count);
  for (let index = 0; index < count; index++) {
    chances[index] = policy.net.scoreOf(index) / (temper ?? 1);
  }
  softmax(chances, count);
  const move = policy.moves[drawFrom(chances, count, dice)] as Code;
  const isFirstLead = playout.position.tricksDone + playout.position.placed === 0;
  return playout.swapping || isFirstLead ? move : anyAlike(playout.position, move, dice);
}

/** Gives how much less surprised the net was than by the holders' room alone, in nats. */
function learnCard(learner: Learner, evidence: Evidence, card: Code): number {
  const { holders, playout } = evidence;
  const { position } = playout;
  const rooms = holders.map(({ seat, room }) =>
    position.shownVoid(seat, suitIn(card)) ? 0 : room,
  );
  const truth = holders.findIndex(({ seat }) =>
    has(position.held(seat, suitIn(card)), rankIn(card)),
  );
  guess(learner.net, evidence, card);
  for (const [index, room] of rooms.entries()) {
    chances[index] = learner.net.scoreOf(index) + Math.log(room);
  }
  softmax(chances, rooms.length);
  for (const index of rooms.keys()) {
    learner.setSlope(index, Number(index === truth) - (chances[index] as number));
  }
  learner.learn();
  const byRoom = (rooms[truth] as number) / rooms.reduce((sum, room) => sum + room);
  return Math.log((chances[truth] as number) / byRoom);
}

function learnFromDeal(learner: Learner, training: BeliefTraining, dice: Dice): number[] {
  const dealt = training.subject.deal(dice, HOUSE_RULE_PERCENT);
  const { playout } = dealt;
  const { position } = playout;
  const seats = allSeats(position.seats);
  const tempers = seats.map(() => TEMPERS[dice.below(TEMPERS.length)] ?? null);
  const givenUp = seats.map((): Code[] => []);
  const trail = new Trail();
  const gains: number[] = [];
  while (!playout.isOver()) {
    const seat: Seat = position.turn;
    const move = moveOf(dealt, training.policy, tempers[seat] ?? null, dice);
    if (playout.swapping) {
      givenUp[seat]?.push(move);
    } else {
      const unseen = listCodes((suit) => position.unseen(suit));
      const hidden = unseen.filter((card) => !givenUp[seat]?.includes(card));
      const evidence = { playout, trail, holders: holdersOf(position) };
      if (hidden.length > 0) gains.push(learnCard(learner, evidence, pick(hidden, dice)));
      trail.note(position, move);
    }
    playout.make(move);
  }
  return gains;
}

export function trainBelief(training: BeliefTraining): Net {
  const { subject, makeKernel, deals } = training;
  const dice = new Dice(seededRandom('belief'));
  const { playout } = subject.deal(dice, 0);
  const evidence = { playout, trail: new Trail(), holders: holdersOf(playout.position) };
  const shape = {
    stateRows: rowsOf((features) => describeStage(features, playout)),
    stateWidth: 32,
    moveRows: rowsOf((features) => describeGuess(features, evidence, evidence.holders[0], 0)),
    moveWidth: 32,
  };
  const learner = new Learner(shape, makeKernel, seededRandom('weights'));
  let gains: number[] = [];
  for (let done = 1; done <= deals; done++) {
    gains.push(...learnFromDeal(learner, training, dice));
    if (done % DEALS_A_STEP === 0) learner.step(FIRST_RATE * (1 - done / deals));
    if (done % DEALS_A_REPORT !== 0 && done < deals) continue;
    const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
    training.report(done, `${mean.toFixed(3)} nats a card better than chance`);
    gains = [];
  }
  return learner.net;
}
