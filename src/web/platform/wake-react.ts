import { isPageHere } from './storage/presence.ts';

/**
 * React starts each render by posting null to a port of its own. WebKit does not deliver a message
 * that is on its way as the page enters the back/forward cache, and React would wait for ever.
 * So this notes the port at its next use, and posts again when the page comes back.
 */
export function wakeReactOnReturn(): void {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (this: MessagePort, ...sent: unknown[]): void {
    if (sent[0] === null) {
      MessagePort.prototype.postMessage = postMessage;
      isPageHere.listen((isHere) => isHere && this.postMessage(null));
    }
    Reflect.apply(postMessage, this, sent);
  };
}
