import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { at } from '../../../cards/at.ts';
import { withMarks } from '../../../club/pad/draft.ts';
import type { Pad, Standing } from '../../../club/pad/pad.ts';
import { shortNames } from '../../../club/pad/short-names.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Marks } from '../../../games/common/description.ts';
import { GAMES } from '../../../games/list.ts';
import type { Language } from '../../../words/language.ts';
import { webGame } from '../../games/list.ts';
import { padUiOf } from '../../games/pads.ts';
import { ScoreTable } from '../../table/ScoreSheet.tsx';
import { Button } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/text/useText.ts';
import { usePadText } from './text.ts';

export function goalOf(pad: Pad, language: Language): string {
  return padUiOf(pad.game).goal?.(pad, language) ?? webGame(pad.game).goal(pad.rules, language);
}

/** Who does what in the next deal. */
export function Roles({ pad }: { readonly pad: Pad }): ReactNode {
  const text = usePadText().sheet;
  const ui = padUiOf(pad.game);
  return (
    <strong>
      <ui.NextDeal pad={pad} />
      {pad.next.out !== undefined && ` ${text.sitsOut(at(pad.players, pad.next.out))}`}
    </strong>
  );
}

interface NextDealProps {
  readonly pad: Pad;
  onChange(change: (pad: Pad) => Pad): void;
}

/** What the players need to know before a deal, and the way to enter it afterwards. */
export function NextDeal({ pad, onChange }: NextDealProps): ReactNode {
  const text = usePadText().sheet;
  const { common } = useText();
  const { NextMarks } = padUiOf(pad.game);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    // The button that had the focus may be gone, with its deal or with the end of the match.
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  });

  function mark(marks: Partial<Marks>): void {
    onChange((now) => ({ ...now, next: withMarks(now.next, marks) }));
  }

  return (
    <div className="thumb-bar next-deal stack tight">
      <p role="status">
        <span className="quiet">{common.deal(pad.deals.length + 1)}</span> <Roles pad={pad} />
      </p>
      {NextMarks && <NextMarks pad={pad} marks={pad.next.marks} onChange={mark} />}
      <Button
        ref={button}
        kind="primary large"
        onClick={() => onChange((now) => ({ ...now, entering: true }))}
      >
        {text.enter}
      </Button>
    </div>
  );
}

interface PadSheetProps {
  readonly pad: Pad;
  readonly standing: Standing;
  /** Left out once the sheet is closed. */
  onCorrect?(index: number): void;
}

export function PadSheet({ pad, standing, onCorrect }: PadSheetProps): ReactNode {
  const text = usePadText().sheet;
  const ui = padUiOf(pad.game);
  const language = useLanguage();

  function heading(index: number): ReactNode {
    const label = (
      <span>
        {index + 1}{' '}
        <small>{ui.dealMark(index, at(pad.deals, index).marks, pad.players.length)}</small>
      </span>
    );
    if (!onCorrect) return label;
    return (
      <Button kind="plain" onClick={() => onCorrect(index)}>
        <Pencil role="img" aria-label={text.correct(index + 1)} />
        {label}
      </Button>
    );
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
      note: (seat: Seat) =>
        seat === at(pad.deals, index).out ? text.satOut : ui.pointsNote(line, seat, language),
    };
  });

  return (
    <div className="panel pad-sheet" data-game={pad.game} data-players={pad.players.length}>
      <ScoreTable
        names={shortNames(pad.players)}
        rows={rows}
        lowestWins={GAMES[pad.game].lowestWins}
      />
    </div>
  );
}
