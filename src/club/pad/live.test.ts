import { expect, it } from 'vitest';
import { livePadOf, readLivePad, rematchAmong } from './live.ts';
import { standingOf } from './pad.ts';
import { newPad, told, withDeals } from './testing/pads.ts';

it('gives followers the standing and the mode, but no half-entered number', () => {
  const played = withDeals(newPad('sproyte', {}, 1, 4), { mode: 'grand', counts: [0, 4, 5, 3] });
  const pad = { ...played, next: told(played.next, { mode: 'nullo', counts: [7, 0, null, null] }) };
  const seen = readLivePad(JSON.parse(JSON.stringify(livePadOf(pad))));
  expect(standingOf(seen)).toEqual({ ...standingOf(pad), counted: 1 });
  expect(seen.next).toMatchObject({ counts: [null, 0, null, null], marks: { mode: 'nullo' } });
});

it("finds the rematch, and takes neither an earlier match nor the next table's for it", () => {
  const pad = (startedAt, players) => ({ startedAt, players: [...players] });
  const others = [pad(1, 'ABCD'), pad(9, 'ABEF')];
  expect(rematchAmong(others, pad(5, 'ABCD'))).toBeUndefined();
  expect(rematchAmong([...others, pad(7, 'DBCE')], pad(5, 'ABCD'))).toEqual(pad(7, 'DBCE'));
});
