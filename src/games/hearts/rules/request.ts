import * as z from 'zod/mini';
import { type Card, sortCards, without } from '../../../cards/card.ts';
import type { View } from '../../../engine/game.ts';
import { type Knowledge, playedBy } from '../../../engine/plausible.ts';
import { CARDS, insist, insistDistinct, readShape, wordShape } from '../../../engine/shape.ts';
import type { HeartsRules } from './options.ts';
import { PASS_DIRECTIONS, PASS_SIZE, receiverOf } from './pass.ts';
import { HAND_SIZE, type HeartsTypes } from './types.ts';

const SHAPE = z.object({
  pass: wordShape(PASS_DIRECTIONS),
  passed: z.nullish(CARDS),
  received: z.nullish(CARDS),
});

function readPass(cards: readonly Card[] | null | undefined, name: string): Card[] | null {
  if (!cards?.length) return null;
  insist(cards.length === PASS_SIZE, `${name} must hold ${PASS_SIZE} cards, not ${cards.length}`);
  insistDistinct(cards, name);
  return sortCards(cards);
}

export function readHeartsRequest(
  input: unknown,
  common: View<'hearts', HeartsRules>,
): Knowledge<HeartsTypes> {
  const { pass, ...fields } = readShape(SHAPE, input);
  const passed = readPass(fields.passed, '"passed"');
  const received = readPass(fields.received, '"received"');
  insist(!passed === !received, '"passed" and "received" must both be null, or both hold cards');
  insist(pass !== 'none' || !passed, '"passed" must be null in a deal without a pass');

  const { seat, hand, plays } = common;
  const [lost] = without(received ?? [], [...hand, ...playedBy(plays, seat)]);
  insist(lost === undefined, `${lost} was received, but the seat neither holds nor played it`);
  return {
    view: { ...common, pass, passed, received },
    handSize: HAND_SIZE,
    given: passed && { seat: receiverOf(seat, pass), cards: passed },
    outOfPlay: [],
    leader: null,
  };
}
