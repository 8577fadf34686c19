// The operator's links, which let their holders make clubs and tables on a closed server.
import { hashOf, newSecret } from '../common/secrets.ts';
import type { Queries } from '../db/engine.ts';

/** The key is told only now. */
export async function newInvitation(db: Queries): Promise<string> {
  const key = newSecret();
  const row = { key_hash: hashOf(key), created_at: new Date().toISOString() };
  await db.insertInto('invitations').values(row).execute();
  return key;
}

/** Says how many there were. */
export async function endInvitations(db: Queries): Promise<number> {
  return (await db.deleteFrom('invitations').returning('key_hash').execute()).length;
}

export async function isInvited(db: Queries, key: string): Promise<boolean> {
  const query = db.selectFrom('invitations').select('key_hash').where('key_hash', '=', hashOf(key));
  return (await query.executeTakeFirst()) !== undefined;
}
