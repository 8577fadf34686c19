import { at } from '../../../cards/at.ts';
import { cards } from '../../../cards/card.ts';
import { SEATS, type SproyteTypes, type SproyteView } from '../../../games/sproyte/rules/deal.ts';
import { allowanceOf } from '../../../games/sproyte/rules/exchange.ts';
import { modeOf } from '../../../games/sproyte/rules/mode.ts';
import { MARK } from '../../../games/sproyte/rules/scoring.ts';
import type { Language } from '../../../words/language.ts';
import { ownSeat } from '../../table/scene.ts';
import type { WebGame } from '../common/game.ts';
import { sproyteHighlight } from './highlight.tsx';
import { SPROYTE_TEXT } from './text.ts';
import { CutAndStock, ModeMark, modeName, SproyteFacts, TricksWon } from './widgets.tsx';

function aim(view: SproyteView, language: Language): string {
  return `${modeName(view, language)}. ${SPROYTE_TEXT[language].aims[modeOf(view.cut)]}`;
}

export const sproyteUi: WebGame<SproyteTypes> = {
  text: SPROYTE_TEXT,
  fetchRules: async () => (await import('./rules.ts')).SPROYTE_RULES,
  lengthOptions: ['rounds'],
  emblem: cards('3C 8D KH'),
  fetchLesson: async () => (await import('./lesson.ts')).sproyteLesson,
  dealer: ({ view }) => view.dealer,
  swap: {
    isOn: ({ view }) => view.exchanged.includes(null),
    offer({ view }, chosen, { language }) {
      const text = SPROYTE_TEXT[language];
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
    centre: ({ view }, voice) => <CutAndStock view={view} voice={voice} />,
    gained: ({ view }) => ({ cards: view.drawn ?? [], from: 'stock' }),
    flights: (snapshot, seat, count) => [
      { from: seat, to: 'aside', count },
      { from: 'stock', to: seat, count: seat === ownSeat(snapshot) ? 0 : count, lag: 1.5 },
    ],
    tellMade: (seat, count, { language, who }) =>
      SPROYTE_TEXT[language].exchanges(who(seat), count),
    tellComing: ({ seat }, inSight, { language, who }) =>
      SPROYTE_TEXT[language][inSight ? 'toDiscard' : 'toExchange'](who(seat)),
  },
  news({ happened, turn }, { language, who }) {
    // On one's own turn the prompt needs the room, and the seats show the counts.
    if (happened.type !== 'swap' || turn?.ask === 'exchange') return null;
    const other = who(happened.seat);
    return other === null ? null : SPROYTE_TEXT[language].exchanges(other, happened.count);
  },
  aloud({ view, happened, turn }, { language, who, listCards }) {
    const text = SPROYTE_TEXT[language];
    if (happened.type === 'swap' && happened.seat !== view.seat && turn?.ask === 'exchange') {
      return text.exchanges(who(happened.seat), happened.count);
    }
    if (happened.type === 'deal') return aim(view, language);
    const drawn = happened.type === 'swap' && happened.seat === view.seat ? view.drawn : undefined;
    return drawn?.length ? text.drew(listCards(drawn)) : null;
  },
  highlight: sproyteHighlight,
  claimTerms: ({ cut, discards }) => ({
    wantsTricks: modeOf(cut) !== 'nullo',
    outOfPlay: discards,
  }),
  mark: MARK,
  goal: ({ rounds }, language) => SPROYTE_TEXT[language].goal(rounds * SEATS),
  aim,
  facts: ({ view }, voice) => <SproyteFacts view={view} voice={voice} />,
  tally: ({ view }, seat, gathered) => <TricksWon view={view} seat={seat} plays={gathered} />,
  dealMark: ({ mode, trump }) => <ModeMark mode={mode} trump={trump} />,
  pointsNote: ({ tricks }, seat, { language }) => SPROYTE_TEXT[language].tricks(at(tricks, seat)),
};
