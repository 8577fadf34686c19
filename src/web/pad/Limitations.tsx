import type { ReactNode } from 'react';
import { Notice } from '../ui/Notice.tsx';
import { usePadText } from './text/usePadText.ts';

/** Says so if the pad cannot work offline or keep the screen on. */
export function Limitations({ awake }: { readonly awake: boolean }): ReactNode {
  const text = usePadText().limits;
  if (!window.isSecureContext) return <Notice>{text.plainHttp}</Notice>;
  const lacks = [!navigator.serviceWorker && text.noOffline, !awake && text.noWakeLock];
  const said = lacks.filter(Boolean).join(' ');
  return said && <Notice>{said}</Notice>;
}
