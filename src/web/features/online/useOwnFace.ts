import { useEffect, useEffectEvent, useRef } from 'react';
import type { TableView } from '../../../online/protocol.ts';
import type { FaceId } from '../../../words/faces.ts';
import { useSettings } from '../../platform/settings.ts';
import { command } from './data/api.ts';
import type { KnownTable } from './data/known-tables.ts';

/**
 * Tells the table of the reader's face on arrival, and when another is chosen. It never answers a
 * change at the table, as two devices with a face each would then take turns for ever.
 */
export function useOwnFace(known: KnownTable, view: TableView | null, isLive: boolean): void {
  const { face } = useSettings();
  const told = useRef<FaceId>(null);
  const seat = view && view.seat !== null && view.phase !== 'over' ? view.seats[view.seat] : null;
  const wanted = isLive && seat ? face : null;

  const tell = useEffectEvent((chosen: FaceId) => {
    // Another face may still be on its way there.
    if (chosen === seat?.face && chosen === (told.current ?? chosen)) return;
    told.current = chosen;
    void command(known.id, 'face', known.token, { face: chosen });
  });
  useEffect(() => {
    if (wanted) tell(wanted);
  }, [wanted]);
}
