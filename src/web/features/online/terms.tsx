import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { HouseRules } from '../../platform/settings.ts';
import { HouseRuleFields } from '../../table/HouseRuleFields.tsx';
import { HouseRuleList } from '../../table/house-rules.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { focusInvalid } from '../../ui/fields.tsx';
import { Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { asHost, isHost, type SeenTable } from './data/hosting.ts';
import { SeatButton, SeatList } from './seats.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly table: SeenTable;
}

function RulesDialog({ table, onClose }: Props & { onClose(): void }): ReactNode {
  const { view } = table;
  const text = useOnlineText().lobby;
  const { setup } = useText();
  const { complaint, send } = useRequest(useOnlineText().failures);
  const [rules, setRules] = useState<HouseRules>({ ...view.rules });
  const fields = useRef<HTMLDivElement>(null);

  function save(): void {
    if (focusInvalid(fields.current)) return;
    send(() => asHost(table, 'terms', { rules }), onClose);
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
      {isHost(table) && <Button onClick={() => setIsEditing(true)}>{text.changeRules}</Button>}
      {isEditing && <RulesDialog table={table} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

/** Who has come. The host moves them round the table. */
export function Seating({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { complaint, send } = useRequest(useOnlineText().failures);

  function move(from: Seat, step: number): void {
    const wishes = table.view.seats.map(
      ({ name, bot }) => bot ?? (name === null ? 'human' : { name }),
    );
    const to = (from + step + wishes.length) % wishes.length;
    const seats = wishes.with(from, at(wishes, to)).with(to, at(wishes, from));
    send(() => asHost(table, 'terms', { seats }));
  }

  function buttonsFor(name: string, seat: Seat): ReactNode {
    if (!isHost(table)) return null;
    return (
      <>
        <SeatButton
          icon={ArrowUp}
          caption={text.up}
          label={text.moveUp(name)}
          onClick={() => move(seat, -1)}
        />
        <SeatButton
          icon={ArrowDown}
          caption={text.down}
          label={text.moveDown(name)}
          onClick={() => move(seat, 1)}
        />
      </>
    );
  }

  return (
    <>
      <SeatList table={table} buttonsFor={buttonsFor} />
      {complaint}
    </>
  );
}
