// A push service and its browsers, on loopback. It shares no code with the library that sends.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const DAY_SECONDS = 86_400;
const bytesOf = (text) => Buffer.from(text, 'base64url');

/** RFC 8291, for a message of one record. `browser` is the receiver's ECDH key. */
export function decrypt(body, browser, auth) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const record = body.subarray(21 + body[20]);
  const derive = (...given) => Buffer.from(hkdfSync('sha256', ...given));

  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), senderKey]);
  const material = derive(browser.computeSecret(senderKey), auth, info, 32);
  const key = derive(material, salt, 'Content-Encoding: aes128gcm\0', 16);
  const nonce = derive(material, salt, 'Content-Encoding: nonce\0', 12);

  const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  const end = padded.findLastIndex((byte) => byte !== 0);
  if (padded[end] !== 2) throw new Error('The record is not marked as the last');
  return padded.subarray(0, end).toString();
}

/** RFC 8292. Gives the token's claims, or throws. */
export function checkVapid(authorization, serverKey, audience) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), ?k=(.+)$/.exec(
    authorization,
  );
  if (key !== serverKey) throw new Error('The subscription is bound to another key');
  const [x, y] = [1, 33].map((at) => bytesOf(key).toString('base64url', at, at + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const checker = { key: publicKey, dsaEncoding: 'ieee-p1363' };
  const isSigned = verify('sha256', Buffer.from(`${head}.${claims}`), checker, bytesOf(signature));
  if (!isSigned || JSON.parse(bytesOf(head)).alg !== 'ES256') throw new Error('Wrong signature');

  const { aud, exp, sub } = JSON.parse(bytesOf(claims));
  const left = exp - Date.now() / 1000;
  if (aud !== audience) throw new Error('Wrong audience');
  if (!(left > 0 && left <= DAY_SECONDS)) throw new Error('Wrong expiry');
  return { aud, exp, sub };
}

/** It stops when the test ends. */
export async function startPushService() {
  const devices = new Map();
  const events = new EventEmitter();
  const service = { paths: [], device };

  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    service.paths.push(url);
    const target = devices.get(url);
    if (!target) return response.writeHead(404).end();
    const body = await buffer(request);
    try {
      if (headers['content-encoding'] !== 'aes128gcm') throw new Error('Wrong encoding');
      const claims = checkVapid(headers.authorization, target.serverKey, service.origin);
      const text = decrypt(body, target.browser, target.auth);
      target.pushes.push({ headers, claims, text, message: JSON.parse(text) });
      target.answer(response);
    } catch (error) {
      target.pushes.push({ error: error.message });
      response.writeHead(403).end();
    }
    events.emit('push');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  service.origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  /** A browser that has subscribed with the server's key. */
  function device(serverKey) {
    const [browser, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/${devices.size}`];
    const keys = { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') };
    const made = {
      ...{ serverKey, browser, auth, pushes: [] },
      subscription: { endpoint: service.origin + path, expirationTime: null, keys },
      answer: (response) => response.writeHead(201).end(),
      /** Waits for the push with this number, counting from 1. */
      async push(number) {
        while (made.pushes.length < number) await once(events, 'push');
        return made.pushes[number - 1];
      },
    };
    devices.set(path, made);
    return made;
  }
  return service;
}
