// Trains a player to shoot the moon against the shipped net, and counts how often a bot lets it.
import { at } from '../cards/at.ts';
import { startMatch, totalsOf } from '../engine/match.ts';
import { defaultRules } from '../engine/options.ts';
import { allSeats } from '../engine/seats.ts';
import { expertGameOf, weightsOf } from '../games/bots/bundled.ts';
import type { Bot } from '../games/bots/list.ts';
import { GAMES } from '../games/list.ts';
import type { MakeKernel } from '../net/kernel.ts';
import { exactOf, type PackedNet, pack, unpack } from '../net/weights.ts';
import { Expert } from '../search/expert/expert.ts';
import type { ExpertGame } from '../search/expert/game.ts';
import { Policy } from '../search/expert/policy.ts';
import type { Company } from './company.ts';
import { playShuffle, sideOf, withError } from './compare.ts';
import type { LearningKernel } from './learner.ts';
import { NET_ALONE } from './named-bots.ts';
import { Pupil } from './pupil.ts';

const ONE_ATTACKER: Company = {
  styles: { learner: 0, careful: 100, careless: 0, medium: 0, slipping: 0 },
  houseRules: 0,
  attacked: 100,
  forgetful: 0,
};

/** It starts as the shipped net, and learns with `victim` in the other three seats. */
export function trainAttacker(
  deals: number,
  makeKernel: MakeKernel<LearningKernel>,
  victim = new Policy(unpack(weightsOf('hearts').policy)),
): PackedNet {
  const start = exactOf(weightsOf('hearts').policy);
  const pupil = new Pupil({ subject: expertGameOf('hearts'), makeKernel, deals, start });
  pupil.practise(0, deals, ONE_ATTACKER, victim);
  return pack(pupil.learner);
}

function attackerWith(policy: PackedNet): Bot {
  const plain = expertGameOf('hearts');
  const game: ExpertGame = {
    ...plain,
    evidenceOf(request) {
      const evidence = plain.evidenceOf(request);
      evidence.playout.attacker = request.seat;
      return evidence;
    },
    dealtAround(request, dice) {
      const playout = plain.dealtAround(request, dice);
      playout.attacker = request.seat;
      return playout;
    },
  };
  const expert = new Expert(
    game,
    { ...weightsOf('hearts'), policy },
    { ...plain.effort, ...NET_ALONE },
  );
  return (request, random) => expert.choose(request, random);
}

/** The attacker has the first seat, and the defender the other three. */
export function moonsConceded(
  attacker: PackedNet,
  defender: Bot,
  deals: number,
  seed: number,
): string {
  const { hearts } = GAMES;
  const start = startMatch(hearts, defaultRules(hearts.options));
  const sides = [
    sideOf('attacker', attackerWith(attacker), seed),
    sideOf('defender', defender, seed),
  ];
  const seats = allSeats(hearts.seats).map((seat) => at(sides, Math.min(seat, 1)));
  const moons = Array.from({ length: deals }, (_, count) => {
    const [own, ...others] = totalsOf(playShuffle(start, seats, seed, count));
    // Only a moon gives three seats the same points and the fourth none.
    return own === 0 && new Set(others).size === 1 ? 100 : 0;
  });
  return `The attacker shoots the moon in ${withError(moons, 1)} % of ${deals} deals.`;
}
