import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import type { Standing } from '../../../club/pad/standing.ts';
import type { Seat } from '../../../engine/seats.ts';
import { GAMES } from '../../../games/list.ts';
import { MatchResult } from '../../table/MatchResult.tsx';
import { useText, useWords } from '../../text/useText.ts';
import { Notice } from '../../ui/Notice.tsx';
import { createPad, drawLots, padPath } from '../pads.ts';
import { usePadText } from '../text/usePadText.ts';
import { Sending } from './Sending.tsx';

/** The buttons appear where "Save" was, so a double tap on that must not reach them. */
const SETTLING_MS = 600;

interface Props {
  readonly id: string;
  readonly pad: Pad;
  readonly standing: Standing;
  readonly winners: readonly Seat[];
  /** Left out once the sheet is closed. */
  onResume?(): void;
}

export function Ending({ id, pad, standing, winners, onResume }: Props): ReactNode {
  const text = usePadText().sheet;
  const { table } = useText();
  const words = useWords();
  const [, navigate] = useLocation();
  const heading = useRef<HTMLHeadingElement>(null);
  const [settled, setSettled] = useState(false);
  const names = winners.map((seat) => at(pad.players, seat));
  const { lines, counted, early } = standing;

  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  function rematch(): void {
    navigate(padPath(createPad({ ...pad, firstDealer: drawLots(pad.players.length) })));
  }

  const resume = pad.stopped && onResume && (
    <button type="button" className="button" onClick={onResume}>
      {text.resume}
    </button>
  );

  return (
    <section className="stack ending" data-settled={settled}>
      <h2 ref={heading} tabIndex={-1}>
        {names.length === 1 ? table.wins(at(names, 0)) : table.shareWin(words.list(names))}
      </h2>
      <MatchResult
        names={pad.players}
        scores={lines.slice(0, counted).map(({ points }) => points)}
        winners={winners}
        lowestWins={GAMES[pad.game].lowestWins}
      >
        {counted < lines.length && <Notice>{text.surplus(counted)}</Notice>}
        {early && <Notice action={resume}>{text.stopped}</Notice>}
        <div className="stack tight">
          <Sending id={id} pad={pad} />
          <button type="button" className="button" onClick={rematch}>
            {table.rematch}
          </button>
        </div>
      </MatchResult>
    </section>
  );
}
