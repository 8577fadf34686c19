import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import type { Standing } from '../../../club/pad/standing.ts';
import type { DealLine } from '../../../club/result.ts';
import type { Seat } from '../../../engine/seats.ts';
import { passOfDeal } from '../../../games/hearts/rules/pass.ts';
import { GAMES } from '../../../games/list.ts';
import { MoonMark, PassMark } from '../../table/hearts/widgets.tsx';
import { ScoreTable } from '../../table/ScoreTable.tsx';
import { ModeMark } from '../../table/sproyte/widgets.tsx';
import { useText } from '../../text/useText.ts';
import { usePadText } from '../text/usePadText.ts';

interface Props {
  readonly pad: Pad;
  readonly standing: Standing;
  /** Left out once the sheet is closed. */
  onCorrect?(index: number): void;
}

export function PadSheet({ pad, standing, onCorrect }: Props): ReactNode {
  const text = usePadText().sheet;
  const { sproyte } = useText();

  function heading(index: number): ReactNode {
    const { mode, trump } = at(pad.deals, index);
    const label = (
      <span>
        {index + 1}{' '}
        <small>
          {mode ? <ModeMark mode={mode} trump={trump} /> : <PassMark pass={passOfDeal(index)} />}
        </small>
      </span>
    );
    if (!onCorrect) return label;
    return (
      <button type="button" className="button plain" onClick={() => onCorrect(index)}>
        <Pencil role="img" aria-label={text.correct(index + 1)} />
        {label}
      </button>
    );
  }

  function note({ moon, tricks }: DealLine, seat: Seat): ReactNode {
    return tricks ? sproyte.tricks(at(tricks, seat)) : moon === seat && <MoonMark />;
  }

  const rows = standing.lines.map((line, index) => {
    const struck = index >= standing.counted;
    return {
      points: line.points,
      struck,
      heading: (
        <>
          {heading(index)}
          {struck && <span className="unseen">{text.notCounted}</span>}
        </>
      ),
      note: (seat: Seat) => note(line, seat),
    };
  });

  return (
    <div className="panel pad-sheet" data-game={pad.game}>
      <ScoreTable names={pad.players} rows={rows} lowestWins={GAMES[pad.game].lowestWins} />
    </div>
  );
}
