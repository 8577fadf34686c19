import type { Trick } from '../../engine/trick.ts';
import { heartsAreOpen } from '../../games/hearts/rules/legal.ts';
import { giverTo, receiverOf } from '../../games/hearts/rules/pass.ts';
import { JACK_POINTS, takingsOf } from '../../games/hearts/rules/scoring.ts';
import {
  HAND_SIZE,
  type HeartsTypes,
  type HeartsView,
  SEATS,
} from '../../games/hearts/rules/types.ts';
import type { Commentary } from './commentary.ts';
import type { Voice } from './voice.ts';

/** What each seat has taken, before any moon is counted. */
function pointsTaken({ rules, plays }: Pick<HeartsView, 'rules' | 'plays'>): number[] {
  const { penalties, jackTaker } = takingsOf(plays);
  return penalties.map((points, seat) =>
    rules.jackOfDiamonds && seat === jackTaker ? points + JACK_POINTS : points,
  );
}

function trickTaken(voice: Voice, { rules, plays }: HeartsView, trick: Trick): string[] {
  const points = pointsTaken({ rules, plays: trick.plays })[trick.winner];
  const taken = voice.say.tookTrick(voice.name(trick.winner));
  const opened = heartsAreOpen(rules, plays) && !heartsAreOpen(rules, plays.slice(0, -SEATS));
  return [
    points ? `${taken}: ${voice.say.points(points)}.` : `${taken}.`,
    ...(opened ? [voice.say.heartsOpened] : []),
  ];
}

function swapped(voice: Voice, { seat, pass, received }: HeartsView): string[] {
  if (!received) return [];
  return [voice.say.received(voice.cardList(received), voice.name(giverTo(seat, pass)))];
}

function standing(voice: Voice, view: HeartsView): string[] {
  const points = pointsTaken(view);
  return points.some(Boolean) ? [voice.bySeat(voice.say.labels.points, points)] : [];
}

export const heartsCommentary: Commentary<HeartsTypes> = {
  tricks: HAND_SIZE,
  goal: ({ say }, { target }) => say.heartsGoal(target),
  dealBegun: ({ say }, { pass }) => (pass === 'none' ? [say.noPass] : []),
  askSwap: (voice, { seat, pass }) =>
    voice.say.askPass(voice.words.passes[pass], voice.name(receiverOf(seat, pass))),
  swapped,
  trickTaken,
  standing,
  dealEnded: (voice, { moon }) => (moon === null ? [] : [voice.say.shotMoon(voice.name(moon))]),
};
