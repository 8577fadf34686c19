import * as z from 'zod/mini';
import type { Opening, RecordFormat } from '../../../engine/record.ts';
import {
  CARD,
  CARDS,
  insist,
  insistDistinct,
  listShape,
  readShape,
  wordShape,
} from '../../../engine/shape.ts';
import { PASS_DIRECTIONS } from './pass.ts';
import { HAND_SIZE, type HeartsDeal, type HeartsTypes, SEATS } from './types.ts';

const SHAPE = z.object({
  pass: wordShape(PASS_DIRECTIONS),
  hands: listShape(listShape(CARD, HAND_SIZE), SEATS),
  passes: z.nullish(listShape(CARDS, SEATS)),
});

function read(record: unknown): Opening<HeartsTypes> {
  const { pass, hands, passes } = readShape(SHAPE, record);
  insistDistinct(hands.flat(), 'the hands');
  const setup = { pass, hands };
  if (pass === 'none') {
    insist(!passes?.flat().length, '"passes" must be null in a deal without a pass');
    return { setup, swaps: [] };
  }
  insist(Array.isArray(passes), `"passes" is missing, though the pass goes ${pass}`);
  return { setup, swaps: passes.map((cards, seat) => ({ seat, cards })) };
}

function write({ setup: { pass, hands }, passes }: HeartsDeal): object {
  return { pass, hands, passes: pass === 'none' ? null : passes };
}

export const heartsRecords: RecordFormat<HeartsTypes> = { read, write };
