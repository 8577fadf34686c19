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
