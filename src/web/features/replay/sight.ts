// What the replay shows and tells at one moment.
import { at } from '../../../cards/at.ts';
import type { Card } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Viewpoint } from '../../../links/content.ts';
import type { Moment } from '../../../replay/moments.ts';
import type { Voice } from '../../table/game-ui.ts';
import { sentences, trickLine } from '../../table/narration.ts';
import { endsTrick, gameOf, type Scene } from '../../table/scene.ts';
import type { ReplayText } from './text.ts';

export interface OpenHand {
  readonly cards: readonly Card[];
  /** What the seat plays or gives away next. */
  readonly leaving: readonly Card[];
  /** What the rules keep it from playing now. */
  readonly barred: readonly Card[];
}

/** A full trick lies still until the next card is played. */
export function sceneOf({ seen }: Moment, seat: Seat): Scene {
  const snapshot = at(seen, seat);
  const phase = endsTrick(snapshot) ? 'resting' : 'live';
  return { snapshot, phase, animated: false, hurried: false, canUndo: false };
}

/** Null for a hand that is hidden from the viewpoint. */
export function openHand(
  { seen, coming }: Moment,
  seat: Seat,
  viewpoint: Omit<Viewpoint, 'done'>,
): OpenHand | null {
  if (!viewpoint.allOpen && seat !== viewpoint.seat) return null;
  const snapshot = at(seen, seat);
  const { view } = snapshot;
  const game = gameOf(snapshot);
  const own = coming.find((action) => action.seat === seat);
  const legal = own ? game.turn(view).legal : view.hand;
  return {
    cards: view.hand,
    leaving: own && 'card' in own ? [own.card] : (own?.cards ?? []),
    barred: view.hand.filter((card) => !legal.includes(card)),
  };
}

interface Telling {
  readonly moment: Moment;
  readonly viewpoint: Viewpoint;
  readonly voice: Voice;
  readonly text: ReplayText;
}

function justHappened({ moment, viewpoint, voice, text }: Telling): string {
  const snapshot = at(moment.seen, viewpoint.seat);
  const { happened } = snapshot;
  if (happened.type === 'play') {
    return voice.text.table.plays(voice.who(happened.seat), voice.words.card(happened.card));
  }
  if (happened.type !== 'swap') return text.dealt;
  const { swap } = voice.ui;
  // After a pass every seat has new cards, and after an exchange only the one that made it.
  const showsDots = moment.made.some(
    ({ seat }) =>
      swap?.gained(at(moment.seen, seat)).cards.length && openHand(moment, seat, viewpoint),
  );
  return sentences(
    swap?.tellMade(happened.seat, happened.count, voice),
    showsDots && voice.text.table.dots,
  );
}

function comesNext({ moment, viewpoint, voice, text }: Telling): string {
  const [next] = moment.coming;
  if (!next) return voice.text.table.dealOver;
  if ('card' in next) return text.toPlay(voice.who(next.seat));
  const raised = openHand(moment, next.seat, viewpoint)?.leaving ?? [];
  const { view } = at(moment.seen, next.seat);
  return voice.ui.swap?.tellComing(view, raised.length > 0, voice) ?? '';
}

export function tell(telling: Telling): string {
  const { moment, viewpoint, voice } = telling;
  const trick = trickLine(sceneOf(moment, viewpoint.seat), voice);
  const isOver = moment.coming.length === 0;
  return sentences(justHappened(telling), trick, (!trick || isOver) && comesNext(telling));
}
