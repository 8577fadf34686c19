import { useEffect, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { Phrase, TableView } from '../../../online/protocol.ts';
import { PACED_CLOCK } from '../../table/motion.ts';
import { fetchMissed } from './data/api.ts';
import { knownTable } from './data/known-tables.ts';
import { Follower, type Picture } from './play/follower.ts';
import { onVisibility } from './play/useTurnCall.ts';
import { noteWatched, watchedAt } from './play/watched.ts';

/** That a seat has a new link, or that a person has taken it from a bot. */
type SeatNews = 'reissued' | 'joined';

/** Something about a seat that is shown for a while. */
export interface Remark {
  readonly seat: Seat;
  readonly what: Phrase | SeatNews;
}

export function isSeatNews(what: Remark['what']): what is SeatNews {
  return what === 'reissued' || what === 'joined';
}

export interface Show {
  /** Null until there is something to draw. */
  readonly picture: Picture | null;
  readonly remarks: readonly Remark[];
  readonly follower: Follower;
  hear(view: TableView, rewound: boolean): void;
}

const PHRASE_MS = 5000;
const NEWS_MS = 12_000;

function remarksIn(view: TableView, before: TableView | null): Remark[] {
  if (!before?.snapshot || view.sequence <= before.sequence) return [];
  const reissues = view.seats.flatMap(({ reissued }, seat): Remark[] =>
    reissued > (before.seats[seat]?.reissued ?? 0) ? [{ seat, what: 'reissued' }] : [],
  );
  return view.said ? [...reissues, { seat: view.said.seat, what: view.said.phrase }] : reissues;
}

/** Turns the server's views into pictures and remarks. The id must not change. */
export function useShow(id: string): Show {
  const [picture, draw] = useState<Picture | null>(null);
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);

  const [{ follower, hear }] = useState(() => {
    let last: TableView | null = null;

    function remark(said: Remark): void {
      setRemarks((shown) => [...shown, said]);
      const drop = (): void => setRemarks((shown) => shown.filter((other) => other !== said));
      setTimeout(drop, isSeatNews(said.what) ? NEWS_MS : PHRASE_MS);
    }

    const follower = new Follower({
      clock: PACED_CLOCK,
      draw,
      joined: (seat) => remark({ seat, what: 'joined' }),
      async fetchMissed(after) {
        const reply = await fetchMissed(id, knownTable(id)?.token, after);
        return reply.ok ? reply.value : null;
      },
      isHidden: () => document.hidden,
      recall: () => watchedAt(id),
      remember: (watched) => noteWatched(id, watched),
    });

    function hear(view: TableView, rewound: boolean): void {
      for (const said of remarksIn(view, last)) remark(said);
      last = view;
      follower.hear(view, rewound);
    }
    return { follower, hear };
  });

  useEffect(() => {
    const stop = onVisibility(() => document.hidden && follower.leave());
    return () => {
      stop();
      follower.leave();
    };
  }, [follower]);

  return { picture, remarks, follower, hear };
}
