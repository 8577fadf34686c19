// The push services that the server may call. A visitor chooses the address, so nothing else passes.

const BROWSERS_OWN: Readonly<Record<string, RegExp>> = {
  // The second is what Chromium and test versions of Chrome use.
  Google: /^(fcm\.googleapis\.com|jmt17\.google\.com)$/,
  Mozilla: /^updates\.push\.services\.mozilla\.com$/,
  Apple: /^([a-z\d-]+\.)+push\.apple\.com$/,
  Microsoft: /^([a-z\d-]+\.)+notify\.windows\.com$/,
};

/** The name of the endpoint's service, or null if it is not allowed. */
export function serviceAt(endpoint: string, otherOrigins: readonly string[]): string | null {
  if (!URL.canParse(endpoint)) return null;
  const { protocol, host, username, password } = new URL(endpoint);
  if (username !== '' || password !== '') return null;
  // Not `origin`, which a blob: address takes from the address within it.
  const origin = `${protocol}//${host}`;
  if (otherOrigins.includes(origin)) return origin;
  if (protocol !== 'https:') return null;
  return Object.entries(BROWSERS_OWN).find(([, hosts]) => hosts.test(host))?.[0] ?? null;
}
