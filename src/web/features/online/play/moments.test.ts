import '../../../platform/testing/window.ts';
import { expect, it } from 'vitest';
import { spellMoment } from './moments.ts';
import { da } from './text/da.ts';
import { en } from './text/en.ts';

const NOW = new Date(2027, 2, 29, 0, 5).getTime();

it.each([
  [27, '23:55 on 27 March', '27. marts kl. 23.55'],
  [28, '23:55 yesterday', 'i går kl. 23.55'],
  [29, '23:55 today', 'i dag kl. 23.55'],
  [30, '23:55 tomorrow', 'i morgen kl. 23.55'],
])('names March %i by the calendar, and not by the hours between', (day, english, danish) => {
  const moment = new Date(2027, 2, day, 23, 55).getTime();
  expect(spellMoment(moment, NOW, 'en', en.moment)).toBe(english);
  expect(spellMoment(moment, NOW, 'da', da.moment)).toBe(danish);
});
