import { Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { at } from '../../../cards/at.ts';
import type { Pad, Standing } from '../../../club/pad/pad.ts';
import { leadingSeats } from '../../../engine/seats.ts';
import { GAMES } from '../../../games/list.ts';
import { padUiOf } from '../../games/pads.ts';
import { signed } from '../../ui/text/figures.ts';
import { useLanguage, useText, useWords } from '../../ui/text/useText.ts';
import { useLiveText } from './live-text.ts';
import { goalOf, PadSheet, Roles } from './sheet.tsx';
import { usePadText } from './text.ts';

interface Props {
  readonly pad: Pad;
  readonly standing: Standing;
}

/** In seating order, as on the sheet, so that nobody's total moves about. */
function Totals({ pad, standing: { totals, counted, winners } }: Props): ReactNode {
  const text = useLiveText();
  const leaders = counted > 0 ? leadingSeats(totals, GAMES[pad.game].lowestWins) : [];
  const seats = pad.players.map((name, seat) => ({ name, seat }));
  return (
    <ul className="board-totals">
      {seats.map(({ name, seat }) => (
        <li key={seat} data-leads={(winners ?? leaders).includes(seat)}>
          <span className="board-name">{name}</span> <strong>{signed(at(totals, seat))}</strong>
          {!winners && leaders.includes(seat) && <span className="unseen">{text.leads}</span>}
        </li>
      ))}
    </ul>
  );
}

function Headline({ pad, standing: { winners, early, playingOff } }: Props): ReactNode {
  const { common, table } = useText();
  const { sheet } = usePadText();
  const words = useWords();
  const language = useLanguage();

  if (winners) {
    const names = winners.map((seat) => at(pad.players, seat));
    return (
      <>
        <h2>
          <Trophy />{' '}
          {names.length === 1 ? table.wins(at(names, 0)) : table.shareWin(words.list(names))}
        </h2>
        {early && <p className="quiet">{sheet.stopped}</p>}
      </>
    );
  }
  const ui = padUiOf(pad.game);
  const played = pad.deals.length;
  return (
    <>
      <h2>
        {common.deal(played + 1)}{' '}
        {ui.NextMarks && <small>{ui.dealMark(played, pad.next.marks, pad.players.length)}</small>}
      </h2>
      <p>
        <Roles pad={pad} />
      </p>
      <p className="quiet">{playingOff ? table.playingOff : goalOf(pad, language)}</p>
    </>
  );
}

/** Where the sheet has a height of its own, it keeps the latest deals in sight. */
function LatestDeals({ pad, standing }: Props): ReactNode {
  const { table } = useText();
  const frame = useRef<HTMLElement>(null);

  useEffect(() => {
    const sheet = frame.current;
    if (!sheet?.firstElementChild) return undefined;
    const observer = new ResizeObserver(() => sheet.scrollTo(0, sheet.scrollHeight));
    observer.observe(sheet);
    observer.observe(sheet.firstElementChild);
    return () => observer.disconnect();
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reached by keyboard
    <section ref={frame} className="board-deals" tabIndex={0} aria-label={table.scoreSheet}>
      <PadSheet pad={pad} standing={standing} />
    </section>
  );
}

/** A pad as its followers see it, on a phone or across a room. */
export function Board(props: Props): ReactNode {
  const isEmpty = props.pad.deals.length === 0;
  return (
    <div className="board" data-over={props.standing.winners !== null} data-empty={isEmpty}>
      <div className="board-headline" role="status">
        <Headline {...props} />
      </div>
      <Totals {...props} />
      <LatestDeals {...props} />
    </div>
  );
}
