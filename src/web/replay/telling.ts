// The line that tells what happens at a moment of a replay.
import { at } from '../../cards/at.ts';
import type { HeartsView } from '../../games/hearts/rules/types.ts';
import { uiOf } from '../table/game-uis.ts';
import { sentences, trickLine } from '../table/narration.ts';
import type { Voice } from '../table/voice.ts';
import type { Viewpoint } from './link.ts';
import type { Moment } from './moments.ts';
import { openHand, sceneOf } from './sight.ts';
import type { ReplayText } from './text/en.ts';

interface Telling {
  readonly moment: Moment;
  readonly viewpoint: Viewpoint;
  readonly voice: Voice;
  readonly text: ReplayText;
}

function justHappened({ moment, viewpoint, voice, text }: Telling): string {
  const snapshot = at(moment.seen, viewpoint.seat);
  const { happened, view } = snapshot;
  if (happened.type === 'play') {
    return voice.text.table.plays(voice.who(happened.seat), voice.words.card(happened.card));
  }
  if (happened.type !== 'swap') return text.dealt;
  if (view.game === 'hearts') return sentences(text.passed, voice.text.table.dots);
  const drew = uiOf(snapshot).gained(at(moment.seen, happened.seat)).cards.length > 0;
  const dotsShow = drew && openHand(moment, happened.seat, viewpoint) !== null;
  const exchange = voice.text.sproyte.exchanges(voice.who(happened.seat), happened.count);
  return sentences(exchange, dotsShow && voice.text.table.dots);
}

function comesNext({ moment, viewpoint, voice, text }: Telling): string {
  const [next, ...others] = moment.coming;
  if (!next) return voice.text.table.dealOver;
  if (others.length > 0) {
    const { pass } = at(moment.seen, 0).view as HeartsView;
    return text.toPass(voice.words.passes[pass]);
  }
  const who = voice.who(next.seat);
  if ('card' in next) return text.toPlay(who);
  const raised = openHand(moment, next.seat, viewpoint)?.leaving ?? [];
  return raised.length > 0 ? text.toDiscard(who) : text.toExchange(who);
}

export function tell(telling: Telling): string {
  const { moment, viewpoint, voice } = telling;
  const trick = trickLine(sceneOf(moment, viewpoint.seat), voice);
  const isOver = moment.coming.length === 0;
  return sentences(justHappened(telling), trick, (!trick || isOver) && comesNext(telling));
}
