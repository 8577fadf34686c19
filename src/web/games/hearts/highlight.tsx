import { Moon } from 'lucide-react';
import type { HeartsView } from '../../../games/hearts/rules/deal.ts';
import { heartsAreOpen } from '../../../games/hearts/rules/legal.ts';
import { moonShooter, QUEEN_OF_SPADES, takingsOf } from '../../../games/hearts/rules/scoring.ts';
import type { Highlight, Voice } from '../../table/game-ui.ts';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { HEARTS_TEXT } from './text.ts';

const TUNES = { opened: [523, 659], queen: [330, 262, 220], moon: [440, 554, 659, 880, 1109] };

const NIGHT = (
  <>
    <div className="moonlight" />
    <div className="full-moon" />
  </>
);

export function heartsHighlight({ rules, plays }: HeartsView, voice: Voice): Highlight | null {
  const text = HEARTS_TEXT[voice.language];
  const before = plays.slice(0, -1);
  const shooter = moonShooter(takingsOf(plays));
  if (shooter !== null && moonShooter(takingsOf(before)) === null) {
    return {
      text: text.moon(voice.who(shooter)),
      sign: <Moon />,
      tune: TUNES.moon,
      scenery: NIGHT,
    };
  }
  const opens = heartsAreOpen(rules, plays) && !heartsAreOpen(rules, before);
  if (plays.at(-1)?.card === QUEEN_OF_SPADES) {
    const said = opens ? text.queenOpens : text.queenFalls;
    return { text: said, sign: <SuitSign suit="S" />, tune: TUNES.queen };
  }
  return opens ? { text: text.justOpened, sign: <SuitSign suit="H" />, tune: TUNES.opened } : null;
}
