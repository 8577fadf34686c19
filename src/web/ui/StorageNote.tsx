import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { clearsAfterAWeek } from '../platform/device.ts';
import { findWhetherLasting, isLasting } from '../platform/lasting.ts';
import { useText } from './text/useText.ts';

/** For a screen that shows what only this browser keeps. Says nothing once that is safe. */
export function StorageNote(): ReactNode {
  const { storage, home } = useText();
  const isPromised = useStore(isLasting);
  useEffect(findWhetherLasting, []);
  if (isPromised !== false) return null;
  const isUrgent = clearsAfterAWeek();
  return (
    <p className={isUrgent ? 'notice' : 'quiet'}>
      <span>
        {isUrgent ? storage.week : storage.space}{' '}
        <Link href={isUrgent ? '/install' : '/move'}>{isUrgent ? home.install : storage.save}</Link>
      </span>
    </p>
  );
}
