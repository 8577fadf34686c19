// A second net guesses what each seat holds of a suit, from what it passed, drew and played.
import { at } from '../../cards/at.ts';
import type { Features } from '../../net/features.ts';
import type { Net } from '../../net/net.ts';
import { type Code, listCodes, rankIn, SUIT_COUNT } from '../codes.ts';
import type { Holder, Holders, Odds } from '../odds.ts';
import { ASIDE } from '../position.ts';
import { above, below, RANK_COUNT, size } from '../ranks.ts';
import { roughExp } from './arithmetic.ts';
import { KINDS, type Playout } from './playout.ts';
import type { Trail } from './trail.ts';

/** No guess rules anything out: other players need not be like those that the net has met. */
const MOST_LOG_ODDS = 4;
/** A longer suit is guessed at like one of this length. */
const LONGEST = 7;
const LENGTHS = LONGEST + 1;
const LENGTH_ROWS = LENGTHS * (KINDS * (6 + 11) + 14);

/** What the seat to play knows of a deal. */
export interface Evidence {
  readonly playout: Playout;
  readonly trail: Trail;
  readonly holders: Holders;
}

/** What one seat holds of one suit. The net scores each of the cards, and then each length. */
export interface Question extends Holder {
  readonly suit: number;
  readonly cards: readonly Code[];
  /** How many lengths are scored, from 0 up. */
  readonly lengths: number;
}

/** The cards out of play are what the hands leave, so nothing is asked about them. */
export function questionsOf({ playout, holders }: Evidence): Question[] {
  const questions: Question[] = [];
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const cards = listCodes((each) => (each === suit ? playout.unseen(suit) : 0));
    for (const { seat, room } of holders) {
      const most = Math.min(cards.length, room, LONGEST);
      if (most === 0 || seat === ASIDE || playout.position.shownVoid(seat, suit)) continue;
      questions.push({ seat, room, suit, cards, lengths: most + 1 });
    }
  }
  return questions;
}

export function describeHolder(features: Features, evidence: Evidence, question: Question): void {
  const { playout, trail } = evidence;
  const { position } = playout;
  const { seat, suit, room, cards } = question;
  const kind = playout.kindOf(suit);
  features.triple(kind, KINDS, room, 14, playout.placeOf(seat) - 1, 3);
  features.triple(kind, KINDS, cards.length, 11, trail.countIn(seat, suit), 6);
  features.pair(kind, KINDS, size(position.mine(suit)), 7);
  trail.describeSuit(features, playout, seat, suit);
  playout.describeSwapOfSuit(features, seat, suit);
}

function describeLength(
  features: Features,
  { playout, trail }: Evidence,
  { seat, suit, room, cards }: Question,
  length: number,
): void {
  const inKind = playout.kindOf(suit) * LENGTHS + length;
  features.pair(inKind, KINDS * LENGTHS, trail.countIn(seat, suit), 6);
  features.pair(inKind, KINDS * LENGTHS, cards.length, 11);
  features.pair(length, LENGTHS, room, 14);
}

export function describeCard(
  features: Features,
  { playout, trail }: Evidence,
  { seat, suit }: Question,
  card: Code,
): void {
  const kind = playout.kindOf(suit);
  const unseen = playout.unseen(suit);
  const rank = rankIn(card);
  features.group = LENGTH_ROWS;
  features.pair(kind, KINDS, rank, RANK_COUNT);
  features.triple(kind, KINDS, size(above(unseen, rank)), 6, size(below(unseen, rank)), 6);
  trail.describeCard(features, playout, seat, card);
  playout.describeSwapOfCard(features, seat, card);
}

function oddsOf(score: number): number {
  return roughExp(Math.max(-MOST_LOG_ODDS, Math.min(score, MOST_LOG_ODDS)));
}

export function answer(odds: Odds, net: Net, evidence: Evidence, question: Question): void {
  const { seat, suit, cards, lengths } = question;
  const features = net.begin();
  describeHolder(features, evidence, question);
  for (const card of cards) {
    features.beginMove();
    describeCard(features, evidence, question, card);
  }
  for (let length = 0; length < lengths; length++) {
    features.beginMove();
    describeLength(features, evidence, question, length);
  }
  net.score();

  for (let index = 0; index < cards.length; index++) {
    odds.scale(seat, at(cards, index), oddsOf(net.scoreOf(index)));
  }
  for (let length = 0; length <= cards.length; length++) {
    const score = net.scoreOf(cards.length + Math.min(length, lengths - 1));
    odds.setLength(seat, suit, length, oddsOf(score));
  }
}

export function weighOdds(odds: Odds, net: Net, evidence: Evidence): void {
  for (const question of questionsOf(evidence)) answer(odds, net, evidence, question);
}
