import { at } from '../../../cards/at.ts';
import type { PastDecision } from '../../../coach/types.ts';
import type { Choice } from '../../../engine/game.ts';
import { GAMES } from '../../../games/list.ts';
import { readDealLink } from '../../../links/deal.ts';
import type { LinkProblem, Opened } from '../../../links/envelope.ts';
import { decisionAt, momentsOf, stepAt } from '../../../replay/moments.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { BOT_NAMES } from '../../../words/faces.ts';

/** One decision of a finished deal, as its seat met it. */
export interface PuzzlePosition {
  readonly snapshot: Snapshot;
  readonly decision: PastDecision;
  /** The seat's own pass or exchange, if it has made one. */
  readonly swap: Choice | undefined;
}

const NO_PUZZLE: { problem: LinkProblem } = { problem: 'not-a-link' };

/** The decision that a deal link opens at. */
export function positionIn(link: string): Opened<PuzzlePosition> {
  const read = readDealLink(link);
  if ('problem' in read) return read;
  const { story, viewpoint, names, level, standing } = read.value;
  const { seat } = viewpoint;
  const moments = momentsOf(story);
  const step = stepAt(moments, viewpoint.done);
  const decision = decisionAt(moments, step, seat, standing);
  if (!decision || !GAMES[story.game].hasCoach) return NO_PUZZLE;

  const { seen, done } = at(moments, step);
  const players = names.map((name, each) =>
    each === seat
      ? { name: '', bot: null }
      : {
          name: name || at(BOT_NAMES, (each + names.length - seat - 1) % names.length),
          bot: level,
        },
  );
  const totals = standing?.totals ?? at(seen, seat).totals;
  const before = story.actions.slice(0, done);
  const swap = before.find((action) => action.seat === seat && 'cards' in action);
  return { value: { snapshot: { ...at(seen, seat), players, totals }, decision, swap } };
}
