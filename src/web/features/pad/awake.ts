import { useEffect, useState } from 'react';
import { isInstalled, isIphoneOrIpad } from '../../platform/device.ts';

/** Before iOS 18.4 an installed app is granted the lock, and the screen goes dark all the same. */
function isLockInVain(): boolean {
  if (!isIphoneOrIpad() || !isInstalled()) return false;
  const version = /(?:Version\/|(?:iPhone|CPU) OS )(\d+)[._](\d+)/.exec(navigator.userAgent);
  const [major, minor] = [Number(version?.[1]), Number(version?.[2])];
  return major < 18 || (major === 18 && minor < 4);
}

export function canKeepAwake(): boolean {
  return 'wakeLock' in navigator && !isLockInVain();
}

/** Keeps the screen on while `wanted`. False if the browser cannot, or will not. */
export function useWakeLock(wanted: boolean): boolean {
  const supported = canKeepAwake();
  const [refused, setRefused] = useState(false);

  useEffect(() => {
    if (!wanted || !supported) return undefined;
    let lock: WakeLockSentinel | null = null;
    let asking = false;
    let done = false;

    async function take(): Promise<void> {
      if (document.hidden || asking || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request('screen').catch(() => null);
      asking = false;
      if (done) await lock?.release();
      else setRefused(lock === null && !document.hidden);
    }

    // The browser drops the lock when the tab is hidden, and some grant it only after a tap.
    const occasions = ['visibilitychange', 'click'];
    for (const occasion of occasions) document.addEventListener(occasion, take);
    void take();
    return () => {
      done = true;
      for (const occasion of occasions) document.removeEventListener(occasion, take);
      void lock?.release();
    };
  }, [wanted, supported]);

  return supported && !refused;
}
