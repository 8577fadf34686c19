import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Notifier } from '../../online/notices/notifier.ts';
import { logFault } from '../common/log.ts';
import { keepRepeating } from '../common/repeating.ts';
import type { PushSetting } from './routes.ts';
import { pushSender } from './sender.ts';
import { serviceAt } from './services.ts';

const SWEEP_MS = 1000;
/** A send that is cut off may have arrived all the same, and is then sent twice. */
const LAST_SENDS_MS = 3000;

/** Keeps sending the notices that are owed. Returns the way to stop. */
export function keepNotifying(setting: PushSetting, sweepMs = SWEEP_MS): () => Promise<void> {
  const { database, service, store, otherOrigins, now } = setting;
  const stopSending = new AbortController();
  // Each send under way listens, and the notifier bounds those.
  setMaxListeners(0, stopSending.signal);
  const notifier = new Notifier(service, {
    store,
    now,
    serviceOf: (endpoint) => serviceAt(endpoint, otherOrigins) ?? '',
    send: pushSender(database, otherOrigins, stopSending.signal),
    report: logFault,
  });

  const stopSweeping = keepRepeating(sweepMs, () => notifier.sweep());

  return async () => {
    const closing = Promise.all([stopSweeping(), notifier.close()]);
    await Promise.race([closing, setTimeout(LAST_SENDS_MS, null, { ref: false })]);
    stopSending.abort();
    await closing;
  };
}
