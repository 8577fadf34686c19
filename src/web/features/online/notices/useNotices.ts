import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { earlierTableIn } from '../../../../online/push.ts';
import { replacePath, tablePath } from '../../../platform/addresses.ts';
import { useLanguage } from '../../../ui/text/useText.ts';
import { fetchTable } from '../data/api.ts';
import { followRematch, knownTable, knownTables } from '../data/known-tables.ts';
import { closeNoticesOf } from './browser.ts';
import { checkPermission, subscribe } from './subscribing.ts';

/** A notice may open a rematch that began while this browser was closed. */
async function bringSeatAlong(id: string): Promise<void> {
  let earlier = earlierTableIn(location.hash);
  if (earlier === null) return;
  while (earlier !== null && earlier !== id && knownTable(earlier)) {
    const reply = await fetchTable(earlier, null);
    if (!reply.ok) return;
    if (reply.value.rematch) followRematch(earlier, reply.value.rematch);
    earlier = reply.value.rematch;
  }
  if (location.href.includes(tablePath(id))) replacePath(tablePath(id));
}

/**
 * For the screen of a table, in every phase. It subscribes anew at each connection, as the
 * server may have been restored meanwhile.
 */
export function useNotices(id: string, isConnected: boolean): void {
  const language = useLanguage();
  const token = useStore(knownTables).find((table) => table.id === id)?.token;

  useEffect(() => {
    if (isConnected) void bringSeatAlong(id);
  }, [id, isConnected]);

  useEffect(() => {
    if (isConnected && token) void subscribe(id, language);
  }, [id, isConnected, token, language]);

  useEffect(() => {
    function look(): void {
      if (document.hidden) return;
      checkPermission();
      closeNoticesOf(id).catch(() => {});
    }
    look();
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, [id]);
}
