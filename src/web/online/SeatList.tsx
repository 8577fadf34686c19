import { Armchair, Bot, User } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../engine/seats.ts';
import type { SeatView, TableView } from '../../online/protocol.ts';
import { useWords } from '../text/useText.ts';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly view: TableView;
  /** The buttons by a person's name. */
  actionsFor(name: string, seat: Seat): ReactNode;
}

function iconOf({ name, bot }: SeatView): ReactNode {
  if (bot) return <Bot />;
  return name === null ? <Armchair /> : <User />;
}

/** Who sits where, in the order of play. */
export function SeatList({ view, actionsFor }: Props): ReactNode {
  const text = useOnlineText().seats;
  const words = useWords();

  function describe({ bot, presence, standIn, reissued }: SeatView, seat: Seat): string {
    const notes = [
      bot && text.botOfLevel(words.levels[bot]),
      seat === view.seat ? text.you : presence && text[presence],
      standIn && text.standIn,
      reissued > 0 && text.reissued(reissued),
    ];
    return notes.filter(Boolean).join(' · ');
  }

  return (
    <ol className="seat-list">
      {view.seats.map((sitter, seat) => (
        <li
          key={sitter.name === null ? seat : `:${sitter.name}`}
          data-free={!sitter.name && !sitter.bot}
        >
          {iconOf(sitter)}
          <p>
            <strong>{sitter.name ?? (sitter.bot ? text.bot : text.free)}</strong>{' '}
            <span className="quiet">{describe(sitter, seat)}</span>
          </p>
          {sitter.name !== null && !sitter.bot && actionsFor(sitter.name, seat)}
        </li>
      ))}
    </ol>
  );
}
