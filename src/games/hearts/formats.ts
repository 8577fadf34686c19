import * as z from 'zod/mini';
import { type Card, sortCards, without } from '../../cards/card.ts';
import type { View } from '../../engine/game.ts';
import { type Knowledge, playedBy } from '../../engine/plausible.ts';
import type { Opening } from '../../engine/record.ts';
import {
  CARD,
  CARDS,
  insist,
  insistDistinct,
  listShape,
  readShape,
  wordShape,
} from '../../engine/shape.ts';
import type { GameFormats } from '../common/description.ts';
import { HAND_SIZE, type HeartsDeal, type HeartsTypes, SEATS } from './rules/deal.ts';
import type { HeartsRules } from './rules/options.ts';
import { PASS_DIRECTIONS, PASS_SIZE, receiverOf } from './rules/pass.ts';

const RECORD = z.object({
  pass: wordShape(PASS_DIRECTIONS),
  hands: listShape(listShape(CARD, HAND_SIZE), SEATS),
  passes: z.nullish(listShape(CARDS, SEATS)),
});

function readRecord(record: unknown): Opening<HeartsTypes> {
  const { pass, hands, passes } = readShape(RECORD, record);
  insistDistinct(hands.flat(), 'the hands');
  const setup = { pass, hands };
  if (pass === 'none') {
    insist(!passes?.flat().length, '"passes" must be null in a deal without a pass');
    return { setup, swaps: [] };
  }
  insist(Array.isArray(passes), `"passes" is missing, though the pass goes ${pass}`);
  return { setup, swaps: passes.map((cards, seat) => ({ seat, cards })) };
}

function writeRecord({ setup: { pass, hands }, passes }: HeartsDeal): object {
  return { pass, hands, passes: pass === 'none' ? null : passes };
}

const REQUEST = z.object({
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

function readRequest(input: unknown, common: View<'hearts', HeartsRules>): Knowledge<HeartsTypes> {
  const { pass, ...fields } = readShape(REQUEST, input);
  const passed = readPass(fields.passed, '"passed"');
  const received = readPass(fields.received, '"received"');
  insist(!passed === !received, '"passed" and "received" must both be null, or both hold cards');
  insist(pass !== 'none' || !passed, '"passed" must be null in a deal without a pass');

  const { seat, hand, plays } = common;
  const [lost] = without(received ?? [], [...hand, ...playedBy(plays, seat)]);
  insist(lost === undefined, `${lost} was received, but the seat neither holds nor played it`);
  return {
    view: { ...common, pass, passed, received },
    given: passed && { seat: receiverOf(seat, pass), cards: passed },
    outOfPlay: [],
    leader: null,
  };
}

export const heartsFormats: GameFormats<HeartsTypes> = {
  record: { read: readRecord, write: writeRecord },
  request: readRequest,
  writeSetup(digits, { pass, hands }) {
    digits.name(pass);
    digits.piles(hands);
  },
  readSetup: (digits) => ({
    pass: digits.name(PASS_DIRECTIONS),
    hands: digits.piles(Array(SEATS).fill(HAND_SIZE)),
  }),
};
