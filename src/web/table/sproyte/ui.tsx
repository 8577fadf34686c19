import { allowanceOf } from '../../../games/sproyte/rules/exchange.ts';
import { modeOf } from '../../../games/sproyte/rules/mode.ts';
import { SEATS, type SproyteTypes } from '../../../games/sproyte/rules/types.ts';
import type { GameUi } from '../game-ui.ts';
import { CutAndStock, ModeMark, modeName, SproyteFacts, Tally } from './widgets.tsx';

export const sproyteUi: GameUi<SproyteTypes> = {
  dealer: ({ view }) => view.dealer,
  isSwapping: ({ view }) => view.exchanged.includes(null),
  swap({ view }, chosen, { text: { sproyte: text } }) {
    const { share, leftOver, limit } = allowanceOf(view.seat, view.dealer, view.exchanged);
    // Where the size of the hand sets the limit, the sum would only confuse.
    const explained = leftOver > 0 && share + leftOver === limit;
    const reason = explained ? ` (${text.leftOver(share, leftOver)})` : '';
    return {
      prompt: `${text.mayExchange(limit)}${reason}.`,
      button: chosen === 0 ? text.keepAll : text.exchange(chosen),
      most: limit,
      ready: true,
    };
  },
  gained: ({ view }) => ({ cards: view.drawn ?? [], from: 'stock' }),
  swapFlights: ({ view }, seat, count) => [
    { from: seat, to: 'aside', count },
    { from: 'stock', to: seat, count: seat === view.seat ? 0 : count, lag: 1.5 },
  ],
  news({ view, happened }, { text, who }) {
    if (happened.type !== 'swap') return null;
    return happened.seat === view.seat && happened.count === 0
      ? null
      : text.sproyte.exchanges(who(happened.seat), happened.count);
  },
  opening: ({ view }, voice) =>
    `${modeName(view, voice)}. ${voice.text.sproyte.aims[modeOf(view.cut)]}`,
  goal: (rules, { text }) => text.sproyte.goal(rules.rounds * SEATS),

  facts: ({ view }, voice) => <SproyteFacts view={view} voice={voice} />,
  centre: ({ view }, voice) => <CutAndStock view={view} voice={voice} />,
  tally: ({ view }, seat, gathered) => <Tally view={view} seat={seat} plays={gathered} />,
  dealMark: (outcome) => <ModeMark outcome={outcome} />,
  pointsNote: ({ tricks }, seat, { text }) => text.sproyte.tricks(tricks[seat] ?? 0),
};
