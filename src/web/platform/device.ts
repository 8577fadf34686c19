// What kind of device the app is on, where no feature test can tell.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIphoneOrIpad(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Whether the app was opened from its own icon, and so has no address bar. */
export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

/** Safari, and so every browser on an iPhone, clears a site after a week without a visit. */
export function clearsAfterAWeek(): boolean {
  return navigator.vendor.startsWith('Apple') && !isInstalled();
}
