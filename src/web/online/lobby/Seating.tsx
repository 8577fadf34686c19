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

function iconButton(Icon: LucideIcon, label: string, onClick: () => void): ReactNode {
  return (
    <button
      type="button"
      className="button plain icon"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon />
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
        {seat !== view.seat && iconButton(X, text.remove(name), () => setDoomed(name))}
        {iconButton(ArrowUp, text.moveUp(name), () => move(seat, -1))}
        {iconButton(ArrowDown, text.moveDown(name), () => move(seat, 1))}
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
