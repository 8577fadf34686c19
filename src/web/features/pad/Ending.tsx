import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import type { Pad, Standing } from '../../../club/pad/pad.ts';
import type { Seat } from '../../../engine/seats.ts';
import { GAMES } from '../../../games/list.ts';
import { padPath } from '../../platform/addresses.ts';
import { Podium } from '../../table/Podium.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { createPad, drawLots } from './actions.ts';
import { lineUpOf } from './line-up.ts';
import { Sending } from './Sending.tsx';
import { usePadText } from './text.ts';

interface Props {
  readonly id: string;
  readonly pad: Pad;
  readonly standing: Standing;
  readonly winners: readonly Seat[];
  /** Left out once the sheet is closed. */
  onResume?(): void;
}

export function PadEnding({ id, pad, standing, winners, onResume }: Props): ReactNode {
  const text = usePadText().sheet;
  const { table } = useText();
  const words = useWords();
  const [, navigate] = useLocation();
  const heading = useRef<HTMLHeadingElement>(null);
  const names = winners.map((seat) => at(pad.players, seat));
  const { lines, counted, early } = standing;

  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  function rematch(): void {
    const players = lineUpOf(pad);
    navigate(padPath(createPad({ ...pad, players, firstDealer: drawLots(players.length) })));
  }

  const resume = pad.stopped && onResume && <Button onClick={onResume}>{text.resume}</Button>;

  return (
    <section className="stack ending">
      <h2 ref={heading} tabIndex={-1}>
        {names.length === 1 ? table.wins(at(names, 0)) : table.shareWin(words.list(names))}
      </h2>
      <Podium
        names={pad.players}
        scores={lines.slice(0, counted).map(({ points }) => points)}
        winners={winners}
        lowestWins={GAMES[pad.game].lowestWins}
      >
        {counted < lines.length && <Notice>{text.surplus(counted)}</Notice>}
        {early && <Notice action={resume}>{text.stopped}</Notice>}
        <div className="stack tight">
          <Sending id={id} pad={pad} />
          <Button onClick={rematch}>{table.rematch}</Button>
        </div>
      </Podium>
    </section>
  );
}
