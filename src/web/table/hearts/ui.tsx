import { heartsAreOpen } from '../../../games/hearts/rules/legal.ts';
import { giverTo, PASS_SIZE, receiverOf } from '../../../games/hearts/rules/pass.ts';
import { JACK_POINTS, takingsOf } from '../../../games/hearts/rules/scoring.ts';
import type { HeartsTypes } from '../../../games/hearts/rules/types.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { signed } from '../../text/format.ts';
import type { GameUi } from '../game-ui.ts';
import { ownSeat } from '../scene.ts';
import { HeartsFacts, MoonEvent, MoonMark, PassMark, PassWay, PointsTaken } from './widgets.tsx';

function isSwapping({ view, spectating, handSizes, toAct }: Snapshot<HeartsTypes>): boolean {
  if (spectating && view.pass !== 'none') {
    // A spectator receives no cards, so it takes the sizes of the hands to tell.
    const someHavePassed = new Set(handSizes).size > 1;
    return view.plays.length === 0 && (someHavePassed || toAct.length > 1);
  }
  return view.pass !== 'none' && view.received === null;
}

export const heartsUi: GameUi<HeartsTypes> = {
  // The rules know no dealer, but the cards must come from somewhere.
  dealer: ({ dealIndex, players }) => (dealIndex + players.length - 1) % players.length,
  isSwapping,
  swap: ({ view }, chosen, { text, nameOf }) => ({
    prompt: text.hearts.choosePass(nameOf(receiverOf(view.seat, view.pass))),
    button: chosen === PASS_SIZE ? text.hearts.pass : text.hearts.chosen(chosen),
    most: PASS_SIZE,
    ready: chosen === PASS_SIZE,
    urged: chosen === PASS_SIZE,
  }),
  gained: ({ view }) => ({ cards: view.received ?? [], from: giverTo(view.seat, view.pass) }),
  swapFlights(snapshot, _seat, count) {
    if (isSwapping(snapshot)) return [];
    const { view, players } = snapshot;
    return players
      .map((_, from) => ({ from, to: receiverOf(from, view.pass), count }))
      .filter(({ to }) => to !== ownSeat(snapshot));
  },
  news({ view, happened }, { text, nameOf, listCards }) {
    if (happened.type === 'deal' && view.pass === 'none') return `${text.hearts.noPass}.`;
    if (happened.type !== 'swap' || !view.received) return null;
    return text.hearts.received(nameOf(giverTo(view.seat, view.pass)), listCards(view.received));
  },
  aloud({ view: { rules, plays }, happened }, { text }) {
    const opened = heartsAreOpen(rules, plays) && !heartsAreOpen(rules, plays.slice(0, -1));
    return happened.type === 'play' && opened ? text.hearts.justOpened : null;
  },
  trickNote({ view }, trick, { text }) {
    const { penalties, jackTaker } = takingsOf(trick);
    const jack = view.rules.jackOfDiamonds && jackTaker !== null ? JACK_POINTS : 0;
    const points = Math.max(...penalties) + jack;
    return points === 0 ? null : text.hearts.trickPoints(signed(points));
  },
  goal: (rules, { text }) => text.hearts.goal(rules.target),

  facts: ({ view }) => <HeartsFacts view={view} />,
  centre: ({ view }) => <PassWay pass={view.pass} />,
  tally: ({ view }, seat, gathered) => <PointsTaken view={view} seat={seat} plays={gathered} />,
  dealMark: ({ pass }) => <PassMark pass={pass} />,
  pointsNote: ({ moon }, seat) => moon === seat && <MoonMark />,
  event: ({ moon }, { who }) => moon !== null && <MoonEvent shooter={who(moon)} />,
};
