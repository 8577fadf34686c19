import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { useLanguage } from '../../../ui/text/useText.ts';
import { knownTables } from '../data/known-tables.ts';
import { closeNoticesOf } from './browser.ts';
import { checkPermission, subscribe } from './subscribing.ts';

/**
 * For the screen of a table, in every phase. It subscribes anew at each connection, as the
 * server may have been restored meanwhile.
 */
export function useNotices(id: string, isConnected: boolean): void {
  const language = useLanguage();
  const token = useStore(knownTables).find((table) => table.id === id)?.token;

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
