import { ArrowDown, ArrowUp, type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { HouseRules } from '../../platform/settings.ts';
import { HouseRuleFields } from '../../table/HouseRuleFields.tsx';
import { HouseRuleList } from '../../table/house-rules.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { focusInvalid } from '../../ui/fields.tsx';
import { Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { command } from './data/api.ts';
import type { JoinedTable } from './data/useTable.ts';
import { SeatList } from './seats.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly table: JoinedTable;
}

function RulesDialog({ table: { known, view }, onClose }: Props & { onClose(): void }): ReactNode {
  const text = useOnlineText().lobby;
  const { setup } = useText();
  const { complaint, send } = useRequest(useOnlineText().failures);
  const [rules, setRules] = useState<HouseRules>({ ...view.rules });
  const fields = useRef<HTMLDivElement>(null);

  function save(): void {
    if (focusInvalid(fields.current)) return;
    send(() => command(known.id, 'terms', known.hostToken, { rules }), onClose);
  }

  const actions = (
    <>
      <Button kind="primary" onClick={save}>
        {text.saveRules}
      </Button>
      {complaint}
    </>
  );
  return (
    <Dialog title={setup.houseRules} actions={actions} onClose={onClose}>
      <div ref={fields} className="stack">
        <HouseRuleFields game={view.game} rules={rules} onChange={setRules} />
      </div>
    </Dialog>
  );
}

export function LobbyRules({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { setup } = useText();
  const [isEditing, setIsEditing] = useState(false);
  return (
    <Section title={setup.houseRules} roomy>
      <HouseRuleList {...table.view} />
      {table.known.hostToken && (
        <Button onClick={() => setIsEditing(true)}>{text.changeRules}</Button>
      )}
      {isEditing && <RulesDialog table={table} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

interface ActionProps {
  readonly icon: LucideIcon;
  /** Short, and part of the label, so that it can be said to voice control. */
  readonly caption: string;
  readonly label: string;
  onClick(): void;
}

function SeatAction({ icon: Icon, caption, label, onClick }: ActionProps): ReactNode {
  return (
    <Button kind="plain" aria-label={label} onClick={onClick}>
      <Icon />
      {caption}
    </Button>
  );
}

/** Who has come. The host moves them round the table, or removes them. */
export function Seating({ table: { known, view } }: { readonly table: JoinedTable }): ReactNode {
  const text = useOnlineText().lobby;
  const { complaint, send } = useRequest(useOnlineText().failures);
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
