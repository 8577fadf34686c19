import { ArrowDown, ArrowUp, type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Seat } from '../../../engine/seats.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { command } from '../api.ts';
import { SeatList } from '../SeatList.tsx';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useRequest } from '../useRequest.tsx';
import type { OnlineTable } from '../useTable.ts';

interface ActionProps {
  readonly icon: LucideIcon;
  /** Short, and part of the label, so that it can be said to voice control. */
  readonly caption: string;
  readonly label: string;
  onClick(): void;
}

function SeatAction({ icon: Icon, caption, label, onClick }: ActionProps): ReactNode {
  return (
    <button type="button" className="button plain" aria-label={label} onClick={onClick}>
      <Icon />
      {caption}
    </button>
  );
}

/** Who has come. The host moves them round the table, or removes them. */
export function Seating({ table: { known, view } }: { readonly table: OnlineTable }): ReactNode {
  const text = useOnlineText().lobby;
  const { complaint, send } = useRequest();
  const [doomed, setDoomed] = useState<string | null>(null);
  const { id, hostToken } = known;

  function move(from: Seat, step: number): void {
    const wishes = view.seats.map(({ name, bot }) => bot ?? (name === null ? 'human' : { name }));
    const to = (from + step + wishes.length) % wishes.length;
    const seats = wishes.with(from, at(wishes, to)).with(to, at(wishes, from));
    send(() => command(id, 'terms', hostToken, { seats }));
  }

  function remove(name: string): void {
    setDoomed(null);
    send(() => command(id, 'remove', hostToken, { name }));
  }

  function actionsFor(name: string, seat: Seat): ReactNode {
    if (!hostToken) return null;
    return (
      <div className="seat-moves">
        {seat !== view.seat && (
          <SeatAction
            icon={X}
            caption={text.removeAction}
            label={text.remove(name)}
            onClick={() => setDoomed(name)}
          />
        )}
        <SeatAction
          icon={ArrowUp}
          caption={text.up}
          label={text.moveUp(name)}
          onClick={() => move(seat, -1)}
        />
        <SeatAction
          icon={ArrowDown}
          caption={text.down}
          label={text.moveDown(name)}
          onClick={() => move(seat, 1)}
        />
      </div>
    );
  }

  return (
    <>
      <SeatList view={view} actionsFor={actionsFor} />
      {complaint}
      {doomed !== null && (
        <Confirm
          title={`${text.remove(doomed)}?`}
          action={text.removeAction}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>{text.removeWarning}</p>
        </Confirm>
      )}
    </>
  );
}
