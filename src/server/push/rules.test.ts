// Nothing here sends anything.
import { createECDH } from 'node:crypto';
import { expect, it } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { waitAskedIn } from './sender.ts';
import { serviceAt } from './services.ts';
import { checkVapid, decrypt } from './testing/push-service.ts';
import { NAMELESS_SUBJECT, signer, subjectFrom } from './vapid.ts';

const NAMED = 'http://127.0.0.1:8000';

it.each([
  ['https://fcm.googleapis.com/fcm/send/a', 'Google'],
  ['https://jmt17.google.com/fcm/send/a', 'Google'],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', 'Mozilla'],
  ['https://WEB.push.apple.com:443/a', 'Apple'],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', 'Microsoft'],
  [`${NAMED}/a`, NAMED],
  ['http://fcm.googleapis.com/a', null],
  ['https://fcm.googleapis.com:8443/a', null],
  ['https://storage.googleapis.com/a', null],
  ['https://fcm.googleapis.com.example.org/a', null],
  ['https://fcm.googleapis.com@example.org/a', null],
  ['https://example.org\\@fcm.googleapis.com/a', null],
  ['https://me@fcm.googleapis.com/a', null],
  ['https://example.org/web.push.apple.com', null],
  ['https://notpush.apple.com/a', null],
  ['http://127.0.0.1:80001/a', null],
  ['http://127.0.0.1:800/a', null],
  ['https://127.0.0.1:8000/a', null],
  [`blob:${NAMED}/a`, null],
  ['fcm.googleapis.com', null],
])('takes %s to be at %s', (endpoint, service) => {
  expect(serviceAt(endpoint, [NAMED])).toBe(service);
});

it.each([
  [['https://stikk.example.org:8443', 'https://127.0.0.1'], 'https://stikk.example.org'],
  [['null', 'https://blåbær.example.org'], 'https://xn--blbr-roah.example.org'],
  [[undefined, 'https://localhost:4747'], NAMELESS_SUBJECT],
  [['http://127.0.0.1:4747', 'https://[::1]'], NAMELESS_SUBJECT],
  [['https://stue.local', 'https://stikk.home.arpa', 'https://stikk'], NAMELESS_SUBJECT],
])('makes of %j the subject %s', (origins, subject) => {
  expect(subjectFrom(origins)).toBe(subject);
});

it.each([
  ['120', 120_000],
  ['Thu, 01 Jan 1970 00:01:00 GMT', 50_000],
  ['Thu, 01 Jan 1970 00:00:00 GMT', 0],
  ['soon', 0],
  [null, 0],
])('reads Retry-After: %s', (header, wait) => {
  expect(waitAskedIn(header, 10_000)).toBe(wait);
});

it('uses a token again, until the key is another', () => {
  const [sign, keys, others] = [signer(), generateVAPIDKeys(), generateVAPIDKeys()];
  const header = sign(NAMED, NAMELESS_SUBJECT, keys);
  expect(sign(NAMED, NAMELESS_SUBJECT, keys)).toBe(header);
  const renewed = sign(NAMED, NAMELESS_SUBJECT, others);
  expect(checkVapid(renewed, others.publicKey, NAMED).sub).toBe(NAMELESS_SUBJECT);
  const forged = header.replace(keys.publicKey, others.publicKey);
  expect(() => checkVapid(forged, others.publicKey, NAMED)).toThrow('Wrong signature');
});

it('has a stand-in that decrypts the example in RFC 8291', () => {
  const browser = createECDH('prime256v1');
  browser.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  const auth = Buffer.from('BTBZMqHH6r4Tts7J_aSIgg', 'base64url');
  const lines = [
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml',
    'mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT',
    'pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN',
  ];
  const body = Buffer.from(lines.join(''), 'base64url');
  expect(decrypt(body, browser, auth)).toBe('When I grow up, I want to be a watermelon');
});
