import { Flag } from 'lucide-react';
import { at } from '../../../cards/at.ts';
import { suitOf } from '../../../cards/card.ts';
import { winningPlay } from '../../../engine/trick.ts';
import { SEATS, type SproyteView } from '../../../games/sproyte/rules/deal.ts';
import { rankingOf } from '../../../games/sproyte/rules/mode.ts';
import { MARK, tricksWon } from '../../../games/sproyte/rules/scoring.ts';
import type { Highlight, Voice } from '../../table/game-ui.ts';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { SPROYTE_TEXT } from './text.ts';

const TUNES = { trump: [392, 587], mark: [659, 659] };

export function sproyteHighlight(view: SproyteView, { language, who }: Voice): Highlight | null {
  const text = SPROYTE_TEXT[language];
  const { plays } = view;
  const ranking = rankingOf(view.rules, view.cut);
  const trick = plays.slice(-(plays.length % SEATS || SEATS));
  const best = winningPlay(trick, ranking);
  if (trick.length === SEATS && tricksWon(plays, ranking)[best.seat] === MARK) {
    return { text: text.reachesMark(who(best.seat)), sign: <Flag />, tune: TUNES.mark };
  }
  // A card of another suit than the lead can hold the trick only as a trump.
  const suit = suitOf(best.card);
  if (best !== trick.at(-1) || suit === suitOf(at(trick, 0).card)) return null;
  return { text: text.ruffs(who(best.seat)), sign: <SuitSign suit={suit} />, tune: TUNES.trump };
}
