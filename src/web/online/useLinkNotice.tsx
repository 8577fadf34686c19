import type { ReactNode } from 'react';
import { Notice } from '../ui/Notice.tsx';
import { useOnlineText } from './text/useOnlineText.ts';
import { useLasting } from './useLasting.ts';
import type { OnlineTable } from './useTable.ts';

const GRACE_MS = 1200;

/** What is wrong with the connection, or null. */
export function useLinkNotice({
  link,
  reconnect,
}: Pick<OnlineTable, 'link' | 'reconnect'>): ReactNode {
  const text = useOnlineText().link;
  const isDown = useLasting(link !== 'live', GRACE_MS);
  if (link === 'replaced') {
    const button = (
      <button type="button" className="button" onClick={reconnect}>
        {text.useHere}
      </button>
    );
    return <Notice action={button}>{text.replaced}</Notice>;
  }
  if (link === 'damaged') return <Notice>{text.damaged}</Notice>;
  return isDown ? <Notice>{link === 'busy' ? text.busy : text.lost}</Notice> : null;
}
