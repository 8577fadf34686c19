// What can be done about one seat, each in its dialog.
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { changeSettings } from '../../platform/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { command, type ServerReply } from './data/api.ts';
import { asHost, isHost, reclaimSeat, reissueSeat, type SeenTable } from './data/hosting.ts';
import { clubNamesAt, namesAt } from './data/names.ts';
import { personalLink } from './data/seating.ts';
import { NameForm } from './NameForm.tsx';
import { InviteLink, LinkWithCode } from './TableLinks.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly table: SeenTable;
  readonly seat: Seat;
  readonly name: string;
  onClose(): void;
}

function Rename({ table, seat, name, onClose }: Props): ReactNode {
  const text = useOnlineText().seatActions;
  const { known, view } = table;

  async function rename(mended: string): Promise<ServerReply<unknown>> {
    if (seat !== view.seat) return asHost(table, 'rename', { name: mended, seat });
    const reply = await command(known.id, 'rename', known.token, { name: mended });
    if (reply.ok) changeSettings({ name: mended });
    return reply;
  }

  return (
    <Dialog title={text.names.rename} onClose={onClose}>
      <NameForm
        club={clubNamesAt(table)}
        taken={namesAt(view).filter((other) => other !== name)}
        present={name}
        action={text.saveName}
        request={rename}
        onDone={onClose}
      />
    </Dialog>
  );
}

interface AskProps<Value> {
  readonly title: string;
  readonly action: string;
  readonly warning: string;
  request(): Promise<ServerReply<Value>>;
  /** By default, to close. */
  onDone?(value: Value): void;
  onClose(): void;
}

/** Stays open until the server has answered, so that a failure is seen. */
function Ask<Value>({ warning, request, onDone, ...confirm }: AskProps<Value>): ReactNode {
  const { complaint, send } = useRequest(useOnlineText().failures);
  return (
    <Confirm {...confirm} onConfirm={() => send(request, onDone ?? confirm.onClose)}>
      <p>{warning}</p>
      {complaint}
    </Confirm>
  );
}

function HandOn({ table, name, onClose }: Props): ReactNode {
  const text = useOnlineText().seatActions;
  return (
    <Ask
      title={text.handOnQuestion(name)}
      action={text.names.handOn}
      warning={text.handOnWarning(name)}
      request={() => asHost(table, 'host', { name })}
      onClose={onClose}
    />
  );
}

function Reissue({ table, name, onClose }: Props): ReactNode {
  const text = useOnlineText().links;
  const [token, setToken] = useState<string | null>(null);
  if (token) {
    const url = personalLink(table.known.id, { token, hostToken: null });
    return (
      <Dialog title={text.reissueFor(name)} onClose={onClose}>
        <LinkWithCode label={text.personal} hint={text.reissuedHint(name)} url={url} />
      </Dialog>
    );
  }
  return (
    <Ask
      title={text.reissueFor(name)}
      action={text.reissueAction}
      warning={text.reissueWarning(name)}
      request={() => reissueSeat(table, name)}
      onDone={setToken}
      onClose={onClose}
    />
  );
}

function Reclaim({
  table,
  name,
  onClose,
  onDone,
}: Omit<Props, 'seat'> & { onDone?(): void }): ReactNode {
  const text = useOnlineText().seatActions;
  return (
    <Ask
      title={text.reclaimQuestion(name)}
      action={text.names.reclaim}
      warning={text.reclaimWarning}
      request={() => reclaimSeat(table, name)}
      onDone={onDone}
      onClose={onClose}
    />
  );
}

function Remove({ table, name, onClose }: Props): ReactNode {
  const text = useOnlineText().seatActions;
  return (
    <Ask
      title={text.removeQuestion(name)}
      action={text.names.remove}
      warning={text.removeWarning}
      request={() => asHost(table, 'remove', { name })}
      onClose={onClose}
    />
  );
}

function OfferSeat({ table, seat, name, onClose }: Props): ReactNode {
  const { late: text, failures } = useOnlineText();
  const { complaint, send } = useRequest(failures);
  const isOffered = table.view.seats[seat]?.offered === true;
  const button = (
    <Button
      kind={isOffered ? '' : 'primary'}
      onClick={() => send(() => asHost(table, 'offer', { seat, on: !isOffered }))}
    >
      {isOffered ? text.withdraw : text.offer}
    </Button>
  );
  return (
    <Dialog title={text.title} actions={button} onClose={onClose}>
      <p role="status">{isOffered ? text.isOffered(name) : text.offerAbout(name)}</p>
      {isOffered && <InviteLink id={table.known.id} hint={text.linkHint} />}
      {complaint}
    </Dialog>
  );
}

export const SEAT_DIALOGS = {
  reclaim: Reclaim,
  rename: Rename,
  reissue: Reissue,
  handOn: HandOn,
  remove: Remove,
  offer: OfferSeat,
};

export type SeatAction = keyof typeof SEAT_DIALOGS;

/** What the reader may do about a seat just now. */
export function actionsAt(table: SeenTable, seat: Seat): SeatAction[] {
  const { seat: own, seats, phase } = table.view;
  const hosts = isHost(table);
  if (!seats[seat]?.name) return [];
  if (seats[seat].bot) return hosts && phase === 'playing' ? ['offer'] : [];
  const isGuest = hosts && seat !== own;
  const allowed: [SeatAction, boolean][] = [
    ['reclaim', hosts && own === null],
    ['rename', phase !== 'over' && (hosts || seat === own)],
    ['reissue', isGuest],
    ['handOn', isGuest],
    ['remove', isGuest && phase === 'lobby'],
  ];
  return allowed.flatMap(([action, isAllowed]) => (isAllowed ? action : []));
}

/** For a host without a seat, who may have lost their own. */
export function OwnSeatChoice(props: { readonly table: SeenTable; onDone(): void }): ReactNode {
  const text = useOnlineText().seatActions;
  const [chosen, setChosen] = useState<string | null>(null);
  const people = props.table.view.seats.flatMap(({ name, bot }) => (bot ? [] : (name ?? [])));
  if (people.length === 0) return null;
  return (
    <div className="stack tight">
      <p>{text.whichSeat}</p>
      {people.map((name) => (
        <Button key={name} kind="large" onClick={() => setChosen(name)}>
          {text.iAm(name)}
        </Button>
      ))}
      {chosen !== null && <Reclaim {...props} name={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
