import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Notifier } from '../../online/notices/notifier.ts';
import { logFault } from '../common/log.ts';
import type { PushSetting } from './routes.ts';
import { pushSender } from './sender.ts';
import { serviceAt } from './services.ts';

const SWEEP_MS = 1000;
/** A send that is cut off may have arrived all the same, and is then sent twice. */
const LAST_SENDS_MS = 3000;

/** Keeps sending the notices that are owed. Returns the way to stop. */
export function keepNotifying(setting: PushSetting): () => Promise<void> {
  const { database, service, store, otherOrigins, now } = setting;
  const [stopSweeping, stopSending] = [new AbortController(), new AbortController()];
  // Each send under way listens, and the notifier bounds those.
  setMaxListeners(0, stopSending.signal);
  const notifier = new Notifier(service, {
    store,
    now,
    serviceOf: (endpoint) => serviceAt(endpoint, otherOrigins) ?? '',
    send: pushSender(database, otherOrigins, stopSending.signal),
    report: logFault,
  });

  async function keepSweeping(): Promise<void> {
    const { signal } = stopSweeping;
    while (await setTimeout(SWEEP_MS, true, { signal }).catch(() => false)) {
      await notifier.sweep().catch(logFault);
    }
  }
  const sweeping = keepSweeping();

  return async () => {
    stopSweeping.abort();
    const closing = Promise.all([sweeping, notifier.close()]);
    await Promise.race([closing, setTimeout(LAST_SENDS_MS, null, { ref: false })]);
    stopSending.abort();
    await closing;
  };
}
