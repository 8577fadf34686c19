import { allowanceOf } from '../../../games/sproyte/rules/exchange.ts';
import { modeOf } from '../../../games/sproyte/rules/mode.ts';
import { SEATS, type SproyteTypes } from '../../../games/sproyte/rules/types.ts';
import type { GameUi } from '../game-ui.ts';
import { ownSeat } from '../scene.ts';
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
      prompt: `${text.mayExchange(limit)}${reason}. ${text.chooseDiscards}`,
      button: chosen === 0 ? text.keepAll : text.exchange(chosen),
      most: limit,
      ready: true,
      urged: chosen > 0,
    };
  },
  gained: ({ view }) => ({ cards: view.drawn ?? [], from: 'stock' }),
  swapFlights: (snapshot, seat, count) => [
    { from: seat, to: 'aside', count },
    { from: 'stock', to: seat, count: seat === ownSeat(snapshot) ? 0 : count, lag: 1.5 },
  ],
  news({ happened, turn }, { text, who }) {
    // On one's own turn the prompt needs the room, and the seats show the counts.
    if (happened.type !== 'swap' || turn?.ask === 'exchange') return null;
    const other = who(happened.seat);
    return other === null ? null : text.sproyte.exchanges(other, happened.count);
  },
  aloud({ view, happened, turn }, voice) {
    const text = voice.text.sproyte;
    if (happened.type === 'swap' && happened.seat !== view.seat && turn?.ask === 'exchange') {
      return text.exchanges(voice.who(happened.seat), happened.count);
    }
    if (happened.type === 'deal') return `${modeName(view, voice)}. ${text.aims[modeOf(view.cut)]}`;
    const drawn = happened.type === 'swap' && happened.seat === view.seat ? view.drawn : undefined;
    return drawn?.length ? text.drew(voice.listCards(drawn)) : null;
  },
  goal: (rules, { text }) => text.sproyte.goal(rules.rounds * SEATS),

  facts: ({ view }, voice) => <SproyteFacts view={view} voice={voice} />,
  centre: ({ view }, voice) => <CutAndStock view={view} voice={voice} />,
  tally: ({ view }, seat, gathered) => <Tally view={view} seat={seat} plays={gathered} />,
  dealMark: ({ mode, trump }) => <ModeMark mode={mode} trump={trump} />,
  pointsNote: ({ tricks }, seat, { text }) => text.sproyte.tricks(tricks[seat] ?? 0),
};
