import { type ReactNode, useRef, useState } from 'react';
import { GAMES } from '../../../games/list.ts';
import { HouseRuleList } from '../../rules/HouseRuleList.tsx';
import type { HouseRules } from '../../settings/settings.ts';
import { HouseRuleFields } from '../../setup/HouseRuleFields.tsx';
import { useText } from '../../text/useText.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { focusInvalid } from '../../ui/focus-invalid.ts';
import { command } from '../api.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useRequest } from '../useRequest.tsx';
import type { OnlineTable } from '../useTable.ts';

interface Props {
  readonly table: OnlineTable;
}

function RulesDialog({ table: { known, view }, onClose }: Props & { onClose(): void }): ReactNode {
  const text = useOnlineText().lobby;
  const { setup } = useText();
  const { complaint, send } = useRequest();
  const [rules, setRules] = useState<HouseRules>({ ...view.rules });
  const fields = useRef<HTMLDivElement>(null);

  function save(): void {
    if (focusInvalid(fields.current)) return;
    send(() => command(known.id, 'terms', known.hostToken, { rules }), onClose);
  }

  const actions = (
    <>
      <button type="button" className="button primary" onClick={save}>
        {text.saveRules}
      </button>
      {complaint}
    </>
  );
  return (
    <Dialog title={setup.houseRules} actions={actions} onClose={onClose}>
      <div ref={fields} className="stack">
        <HouseRuleFields game={GAMES[view.game]} rules={rules} onChange={setRules} />
      </div>
    </Dialog>
  );
}

export function LobbyRules({ table }: Props): ReactNode {
  const text = useOnlineText().lobby;
  const { setup } = useText();
  const [isEditing, setIsEditing] = useState(false);
  return (
    <section className="panel stack">
      <h2>{setup.houseRules}</h2>
      <HouseRuleList rules={table.view.rules} />
      {table.known.hostToken && (
        <button type="button" className="button" onClick={() => setIsEditing(true)}>
          {text.changeRules}
        </button>
      )}
      {isEditing && <RulesDialog table={table} onClose={() => setIsEditing(false)} />}
    </section>
  );
}
