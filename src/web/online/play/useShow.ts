import { useCallback, useRef, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { Phrase, TableView } from '../../../online/protocol.ts';
import type { Scene } from '../../table/scene.ts';
import { useDirector } from '../../table/useDirector.ts';

/** Something about a seat that is shown for a while: a phrase, or that its link is new. */
export interface Remark {
  readonly seat: Seat;
  readonly what: Phrase | 'reissued';
}

export interface Show {
  readonly scene: Scene | null;
  /** Grows when the screen must start afresh, as nothing on it holds any more. */
  readonly take: number;
  readonly remarks: readonly Remark[];
  hear(view: TableView, rewound: boolean): void;
  nextDeal(): void;
}

const PHRASE_MS = 5000;
const REISSUE_MS = 12_000;

function remarksIn(view: TableView, before: TableView): Remark[] {
  if (view.sequence <= before.sequence) return [];
  const reissues = view.seats.flatMap(({ reissued }, seat): Remark[] =>
    reissued > (before.seats[seat]?.reissued ?? 0) ? [{ seat, what: 'reissued' }] : [],
  );
  return view.said ? [...reissues, { seat: view.said.seat, what: view.said.phrase }] : reissues;
}

/** Turns the server's views into scenes and remarks. */
export function useShow(): Show {
  const [director, scene] = useDirector();
  const [take, setTake] = useState(0);
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);
  const last = useRef<TableView>(null);

  const hear = useCallback(
    (view: TableView, rewound: boolean): void => {
      const before = last.current;
      last.current = view;
      const { snapshot, seat, seats } = view;
      if (!snapshot) return;
      // After a restore, phrases and the like may have made up the table's count of events.
      const isSetBack = rewound || snapshot.sequence < (before?.snapshot?.sequence ?? 0);
      if (!before?.snapshot || isSetBack || seat !== before.seat) {
        setTake((count) => count + 1);
        director.restart(snapshot);
        return;
      }
      director.receive(snapshot, seat !== null && seats[seat]?.standIn);
      for (const remark of remarksIn(view, before)) {
        setRemarks((shown) => [...shown, remark]);
        const drop = (): void => setRemarks((shown) => shown.filter((other) => other !== remark));
        setTimeout(drop, remark.what === 'reissued' ? REISSUE_MS : PHRASE_MS);
      }
    },
    [director],
  );

  return { scene, take, remarks, hear, nextDeal: () => director.proceed() };
}
