import { Armchair, Bot, Ellipsis, type LucideIcon, Pencil, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { SeatView } from '../../../online/protocol.ts';
import { type FaceId, facesOf } from '../../../words/faces.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Face } from '../../ui/faces/Face.tsx';
import { useWords } from '../../ui/text/useText.ts';
import { isHost, type SeenTable } from './data/hosting.ts';
import { actionsAt, SEAT_DIALOGS, type SeatAction } from './seat-dialogs.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface ButtonProps {
  readonly icon: LucideIcon;
  /** Short, and part of the label, so that it can be said to voice control. */
  readonly caption: string;
  readonly label: string;
  onClick(): void;
}

export function SeatButton({ icon: Icon, caption, label, onClick }: ButtonProps): ReactNode {
  return (
    <Button kind="plain" aria-label={label} onClick={onClick}>
      <Icon />
      {caption}
    </Button>
  );
}

interface MenuProps {
  readonly table: SeenTable;
  readonly seat: Seat;
  readonly name: string;
}

const MENU_ICONS = { rename: Pencil, offer: UserPlus, menu: Ellipsis };

/** One button by a seat. It leads straight to the action where there is only one. */
function SeatMenu({ table, seat, name }: MenuProps): ReactNode {
  const text = useOnlineText().seatActions;
  const [open, setOpen] = useState<SeatAction | 'menu' | null>(null);
  const close = (): void => setOpen(null);
  const actions = actionsAt(table, seat);
  const only = actions.length === 1 ? actions[0] : null;
  const first = only === 'rename' || only === 'offer' ? only : 'menu';
  const action = actions.find((each) => each === open);
  const ActionDialog = action && SEAT_DIALOGS[action];
  // The role may have moved, or play begun, while a dialog was open.
  if (open && (open === 'menu' ? actions.length === 0 : !action)) close();

  if (actions.length === 0) return null;
  return (
    <>
      <SeatButton
        icon={MENU_ICONS[first]}
        caption={text.captions[first]}
        label={`${text.captions[first]}: ${name}`}
        onClick={() => setOpen(first)}
      />
      {open === 'menu' && (
        <Dialog title={name} onClose={close}>
          <div className="stack tight">
            {actions.map((each) => (
              <Button key={each} kind="large" onClick={() => setOpen(each)}>
                {text.names[each]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {ActionDialog && <ActionDialog table={table} seat={seat} name={name} onClose={close} />}
    </>
  );
}

interface SeatListProps {
  readonly table: SeenTable;
  /** More buttons by a person's name. */
  buttonsFor?(name: string, seat: Seat): ReactNode;
  /** What needs a line of its own. */
  below?(seat: Seat): ReactNode;
}

function iconOf({ name, bot }: SeatView, face: FaceId): ReactNode {
  if (name !== null) return <Face face={face} />;
  return bot ? <Bot /> : <Armchair />;
}

/** Who sits where, in the order of play. */
export function SeatList({ table, buttonsFor, below }: SeatListProps): ReactNode {
  const text = useOnlineText().seats;
  const words = useWords();
  const { view } = table;
  const faces = facesOf(view.seats);
  const host = view.host ?? (isHost(table) ? view.seat : null);

  function describe({ bot, presence, standIn, reissued, offered }: SeatView, seat: Seat): string {
    // At a slow table, it is no news that someone is elsewhere.
    const whereabouts = view.pace === 'slow' && presence !== 'here' ? null : presence;
    const notes = [
      bot && text.botOfLevel(words.levels[bot]),
      offered && text.offered,
      seat === host && text.host,
      seat === view.seat ? text.you : whereabouts && text[whereabouts],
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
          {iconOf(sitter, at(faces, seat))}
          <p>
            <strong>{sitter.name ?? (sitter.bot ? text.bot : text.free)}</strong>{' '}
            <span className="quiet">{describe(sitter, seat)}</span>
          </p>
          {sitter.name !== null && (
            <div className="seat-buttons">
              {!sitter.bot && buttonsFor?.(sitter.name, seat)}
              <SeatMenu table={table} seat={seat} name={sitter.name} />
            </div>
          )}
          {below?.(seat)}
        </li>
      ))}
    </ol>
  );
}
