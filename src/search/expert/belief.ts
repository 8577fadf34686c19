// A second net guesses where each hidden card lies, from what the others passed, drew and played.
import type { Features } from '../../net/features.ts';
import type { Net } from '../../net/net.ts';
import { type Code, rankIn, SUIT_COUNT, suitIn } from '../codes.ts';
import type { Holder, Holders, Odds } from '../layouts.ts';
import { ASIDE } from '../position.ts';
import { above, below, RANK_COUNT, size } from '../ranks.ts';
import { roughExp } from './arithmetic.ts';
import { KINDS, type Playout } from './playout.ts';
import type { Trail } from './trail.ts';

/** No guess rules a place out: other players need not be like those that the net has met. */
const LEAST_LOG_ODDS = -5;

/** What the seat to play knows of a deal. */
export interface Evidence {
  readonly playout: Playout;
  readonly trail: Trail;
  readonly holders: Holders;
}

export function describeStage(features: Features, { position }: Playout): void {
  features.one(position.tricksDone, RANK_COUNT);
}

export function describeGuess(
  features: Features,
  { playout, trail }: Evidence,
  { seat, room }: Holder,
  card: Code,
): void {
  const { position } = playout;
  const kind = playout.kindOf(suitIn(card));
  const unseen = position.unseen(suitIn(card));
  const isAside = Number(seat === ASIDE);
  let voids = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) voids += Number(position.shownVoid(seat, suit));
  const neighbours = 4 * Math.min(size(above(unseen, rankIn(card))), 3);
  const place = neighbours + Math.min(size(below(unseen, rankIn(card))), 3);
  features.triple(kind, KINDS, rankIn(card), RANK_COUNT, isAside, 2);
  features.triple(kind, KINDS, place, 16, isAside, 2);
  features.pair(voids, SUIT_COUNT, room >> 1, 8);
  trail.describe(features, seat, card, kind, size(unseen));
  playout.describeSwapClues(features, seat, card);
}

/** Leaves a score for each holder: the log of how much likelier it is than its room alone says. */
export function guess(net: Net, evidence: Evidence, card: Code): void {
  const features = net.begin();
  describeStage(features, evidence.playout);
  for (const holder of evidence.holders) {
    features.beginMove();
    describeGuess(features, evidence, holder, card);
  }
  net.score();
}

export function weighOdds(odds: Odds, net: Net, evidence: Evidence): void {
  for (const card of evidence.playout.position.handOf(ASIDE)) {
    guess(net, evidence, card);
    const likely = evidence.holders
      .map((holder, index) => ({ ...holder, score: net.scoreOf(index) }))
      .filter(({ seat, room }) => room > 0 && odds.of(seat, card) > 0);
    const highest = Math.max(...likely.map(({ score }) => score));
    for (const { seat, score } of likely) {
      odds.scale(seat, card, roughExp(Math.max(score - highest, LEAST_LOG_ODDS)));
    }
  }
}
