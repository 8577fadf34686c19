import { useEffect, useRef } from 'react';
import type { TableView } from '../../../online/protocol.ts';
import { useSettings } from '../../platform/settings.ts';
import { command } from './data/api.ts';
import type { KnownTable } from './data/known-tables.ts';

/**
 * Tells the table of the reader's face, if the seat has none or a new one is chosen here. Two
 * devices with a face each would otherwise take turns for ever.
 */
export function useOwnFace(
  { id, token }: KnownTable,
  view: TableView | null,
  isLive: boolean,
): void {
  const { face } = useSettings();
  const told = useRef(face);
  const seat = view && view.seat !== null && view.phase !== 'over' ? view.seats[view.seat] : null;
  const atTable = seat?.face;
  useEffect(() => {
    if (!isLive || !face || atTable === undefined) return;
    if (atTable !== null && told.current === face) return;
    void command(id, 'face', token, { face }).then(({ ok }) => {
      if (ok) told.current = face;
    });
  }, [id, token, face, atTable, isLive]);
}
