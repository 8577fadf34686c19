import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { TableView } from '../../../online/protocol.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { command } from './data/api.ts';
import type { JoinedTable } from './data/useTable.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { useOnlineText } from './text/useOnlineText.ts';

export function mayStandIn(view: TableView, seat: Seat): boolean {
  const { presence, standIn } = view.seats[seat] ?? {};
  const isOther = view.seat !== null && seat !== view.seat;
  return view.phase === 'playing' && isOther && presence === 'away' && !standIn;
}

/** The first of those who are waited for that a bot may be asked to play for. */
export function overdueSeat(view: TableView): Seat | undefined {
  return view.snapshot?.toAct.find((seat) => mayStandIn(view, seat));
}

/** What a bot at the seat means for a club's statistics. Until the end, its share may yet shrink. */
function ClubTerms({ view, seat }: { readonly view: TableView; readonly seat: Seat }): ReactNode {
  const text = usePlayText().club;
  const { name, byBot = 0, decisions = 0 } = view.seats[seat] ?? {};
  if (view.seats.some(({ bot }) => bot)) return <p>{text.botSeated}</p>;
  return (
    <p>
      {text.countsUnless} {byBot > 0 && text.soFar(name ?? '', byBot, decisions)}
    </p>
  );
}

interface Props {
  readonly table: JoinedTable;
  /** The seat that a bot should play. */
  readonly seat: Seat;
}

/**
 * In a club's match it first says whether the match will count. It asks first at a slow table too,
 * where the bot may play many deals before its person looks in.
 */
export function StandInButton({ table: { known, view }, seat }: Props): ReactNode {
  const text = usePlayText().play;
  const { complaint, send } = useRequest(useOnlineText().failures);
  const [isAsking, setIsAsking] = useState(false);
  const name = view.seats[seat]?.name ?? '';
  const asksFirst = view.club !== null || view.pace === 'slow';
  const close = (): void => setIsAsking(false);

  function call(): void {
    send(() => command(known.id, 'stand-in', known.token, { seat }), close);
  }

  return (
    <>
      <Button onClick={asksFirst ? () => setIsAsking(true) : call}>{text.letBotPlay}</Button>
      {isAsking ? (
        <Confirm
          title={text.botFor(name)}
          action={text.letBotPlay}
          onConfirm={call}
          onClose={close}
        >
          <p>{text.untilBack(name)}</p>
          {view.club && <ClubTerms view={view} seat={seat} />}
          {complaint}
        </Confirm>
      ) : (
        complaint
      )}
    </>
  );
}

export function TakeBackButton({ table: { known } }: Pick<Props, 'table'>): ReactNode {
  const text = usePlayText().play;
  const { complaint, send } = useRequest(useOnlineText().failures);
  return (
    <>
      <Button
        kind="primary"
        onClick={() => send(() => command(known.id, 'return', known.token, {}))}
      >
        {text.takeBack}
      </Button>
      {complaint}
    </>
  );
}
