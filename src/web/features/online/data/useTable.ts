import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState } from 'react';
import type { Choice } from '../../../../engine/game.ts';
import type { TableView } from '../../../../online/protocol.ts';
import { Connection, type LinkState, type Sent } from './connection.ts';
import { amendTable, type KnownTable, knownTable, knownTables } from './known-tables.ts';
import { remember } from './seating.ts';

/** An online table, as its screens see it. */
export interface JoinedTable {
  readonly known: KnownTable;
  readonly view: TableView;
  readonly link: LinkState;
  readonly sent: Sent | null;
  /** The seat's token has stopped working while this screen was open. */
  readonly unseated: boolean;
  act(decision: number, choice: Choice): void;
  reconnect(): void;
}

type JoiningTable = Omit<JoinedTable, 'view'> & { readonly view: TableView | null };

/** `onView` hears every view, even those that come too fast to be drawn. It must not change. */
export function useTable(
  id: string,
  onView: (view: TableView, rewound: boolean) => void,
): JoiningTable {
  const known = useStore(knownTables).find((table) => table.id === id) ?? { id };
  const token = known.token ?? null;
  const connection = useRef<Connection>(null);
  const [view, setView] = useState<TableView | null>(null);
  const [link, setLink] = useState<LinkState>('connecting');
  const [sent, setSent] = useState<Sent | null>(null);
  const [unseated, setUnseated] = useState(false);

  useEffect(() => {
    if (token) setUnseated(false);
    const opened = new Connection(id, token, {
      show(shown: TableView, rewound: boolean): void {
        remember(id, shown);
        setView(shown);
        onView(shown, rewound);
      },
      link: setLink,
      sent: setSent,
      tokenRefused(): void {
        setUnseated(true);
        if (knownTable(id)?.token === token) amendTable(id, { token: null, name: null });
      },
    });
    connection.current = opened;
    return () => opened.end();
  }, [id, token, onView]);

  return {
    known,
    view,
    link,
    sent,
    unseated,
    act: (decision, choice) => void connection.current?.act(decision, choice),
    reconnect: () => connection.current?.reconnect(),
  };
}
