import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { clearsAfterAWeek } from '../platform/device.ts';
import { findWhetherLasting, isLasting } from '../platform/lasting.ts';
import { Notice } from './messages.tsx';
import { useText } from './text/useText.ts';

/** For a screen that shows what only this browser keeps. Says nothing once that is safe. */
export function StorageNote(): ReactNode {
  const { storage, home } = useText();
  const isPromised = useStore(isLasting);
  useEffect(findWhetherLasting, []);
  if (isPromised !== false) return null;
  if (clearsAfterAWeek()) {
    const install = (
      <Link href="/install" className="button">
        {home.install}
      </Link>
    );
    return <Notice action={install}>{storage.week}</Notice>;
  }
  return (
    <p className="quiet">
      {storage.space}{' '}
      <Link href="/move" className="in-text">
        {storage.save}
      </Link>
    </p>
  );
}
