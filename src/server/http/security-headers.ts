import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

const CONTENT_POLICY = {
  defaultSrc: SELF,
  // The expert's sums are done in WebAssembly. This allows no `eval`.
  scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
  styleSrc: SELF,
  imgSrc: [...SELF, 'data:'],
  workerSrc: SELF,
  manifestSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  objectSrc: NONE,
  frameAncestors: NONE,
};

/** They are the same for every reply, so helmet is asked only once. */
export function securityHeaders(): OutgoingHttpHeaders {
  // Nothing here asks for HTTPS, as the app must work on plain HTTP over a home network.
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: false,
    referrerPolicy: { policy: 'no-referrer' },
    xFrameOptions: { action: 'deny' },
  });
  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  setHeaders(request, response, () => {});
  return { ...response.getHeaders() };
}
