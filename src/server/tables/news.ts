// What servers on one database tell each other. It only hastens what the log would show anyway.
import * as z from 'zod';
import type { Database } from '../database.ts';
import { batchesOf } from '../db/batches.ts';
import type { Queries } from '../db/engine.ts';

/** PostgreSQL carries under 8,000 bytes in one message, and an item is under 50. */
const ITEMS_A_MESSAGE = 150;

const newsSchema = z.object({
  /** Tables with the new length of their logs. */
  grown: z.array(z.tuple([z.string(), z.int()])).default([]),
  /** From `Presence.takeNews`. */
  present: z.array(z.string()).default([]),
});

export type News = z.infer<typeof newsSchema>;

/** It is sent when the transaction commits. */
export async function tellNews<Kind extends keyof News>(
  { channel }: Database,
  db: Queries,
  kind: Kind,
  items: News[Kind],
): Promise<void> {
  for (const batch of batchesOf<unknown>(items, ITEMS_A_MESSAGE)) {
    await channel?.tell(db, JSON.stringify({ [kind]: batch }));
  }
}

/** Anyone with the database may send on the channel, so a message may be anything. */
export function readNews(message: string): News {
  try {
    return newsSchema.parse(JSON.parse(message));
  } catch {
    return { grown: [], present: [] };
  }
}
