// Trains a player to shoot the moon against the shipped net, and counts how often a bot lets it.
import { at } from '../cards/at.ts';
import { startMatch, totalsOf } from '../engine/match.ts';
import { defaultRules } from '../engine/options.ts';
import { allSeats } from '../engine/seats.ts';
import { expertGameOf, weightsOf } from '../games/bots/bundled.ts';
import type { Bot } from '../games/bots/list.ts';
import { GAMES, type GameId } from '../games/list.ts';
import type { MakeKernel } from '../net/kernel.ts';
import { exactOf, type PackedNet, pack, unpack } from '../net/weights.ts';
import { Expert } from '../search/expert/expert.ts';
import type { ExpertGame } from '../search/expert/game.ts';
import { Policy } from '../search/expert/policy.ts';
import type { Company } from './company.ts';
import { playShuffle, sideOf, withError } from './compare.ts';
import type { LearningKernel } from './learner.ts';
import { botNamed, NET_ALONE } from './named-bots.ts';
import { Pupil } from './pupil.ts';

const ONE_ATTACKER: Company = {
  styles: { learner: 0, careful: 100, careless: 0, medium: 0, slipping: 0 },
  houseRules: 0,
  attacked: 100,
  // So high that it tries with any hand that has a chance.
  prize: 130,
  forgetful: 0,
};

/** It starts as the shipped net, and learns with that net in the other three seats. */
function trainAttacker(
  id: GameId,
  deals: number,
  makeKernel: MakeKernel<LearningKernel>,
): PackedNet {
  const { policy } = weightsOf(id);
  const start = exactOf(policy);
  const pupil = new Pupil({ subject: expertGameOf(id), makeKernel, deals, start });
  pupil.practise(0, deals, ONE_ATTACKER, new Policy(unpack(policy)));
  return pack(pupil.learner);
}

function attackerWith(id: GameId, policy: PackedNet): Bot {
  const plain = expertGameOf(id);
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
  const expert = new Expert(game, { ...weightsOf(id), policy }, { ...plain.effort, ...NET_ALONE });
  return (request, random) => expert.choose(request, random);
}

/** The attacker has the first seat, and the defender the other three. */
function moonsConceded(
  id: GameId,
  attacker: PackedNet,
  defender: Bot,
  deals: number,
  seed: number,
): string {
  const game = GAMES[id];
  const start = startMatch(game, defaultRules(game.options));
  const sides = [
    sideOf('attacker', attackerWith(id, attacker), seed),
    sideOf('defender', defender, seed),
  ];
  const seats = allSeats(game.seats).map((seat) => at(sides, Math.min(seat, 1)));
  const moons = Array.from({ length: deals }, (_, count) => {
    const [own, ...others] = totalsOf(playShuffle(start, seats, seed, count));
    // Only a moon gives three seats the same points and the fourth none.
    return own === 0 && new Set(others).size === 1 ? 100 : 0;
  });
  return `The attacker shoots the moon in ${withError(moons, 1)} % of ${deals} deals.`;
}

export function attack(
  id: GameId,
  defender: string,
  options: { readonly training: number; readonly deals: number; readonly seed: number },
  makeKernel: MakeKernel<LearningKernel>,
): string {
  if (!expertGameOf(id).hasMoon) throw new Error(`There is no moon in ${id}`);
  const bot = botNamed(id, defender);
  return moonsConceded(
    id,
    trainAttacker(id, options.training, makeKernel),
    bot,
    options.deals,
    options.seed,
  );
}
