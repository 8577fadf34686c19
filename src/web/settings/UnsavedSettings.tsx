import type { ReactNode } from 'react';
import { useText } from '../text/useText.ts';
import { Notice } from '../ui/Notice.tsx';
import { useObserved } from '../ui/observable.ts';
import { settingsSaved } from './store.ts';

export function UnsavedSettings(): ReactNode {
  const text = useText();
  return useObserved(settingsSaved) ? null : <Notice>{text.settings.unsaved}</Notice>;
}
