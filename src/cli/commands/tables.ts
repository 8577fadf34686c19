import { TableError } from '../../online/protocol.ts';
import { safeId } from '../../server/common/secrets.ts';
import { assertExists, type DatabaseLocation } from '../../server/db/connect.ts';
import { openDatabase } from '../../server/storage/database.ts';
import { botPool } from '../../server/tables/bot-pool.ts';
import { openTableService } from '../../server/tables/open-service.ts';
import { Failure, print, tell } from '../common/output.ts';

/** From an id, or any link to the table. */
function tableIdIn(given: string): string {
  return safeId(/\/table\/([\w-]+)/.exec(given)?.[1] ?? given.trim());
}

export async function replaceHost(given: string, location: DatabaseLocation): Promise<void> {
  const id = tableIdIn(given);
  await assertExists(location);
  const database = await openDatabase(location);
  const { service, close } = openTableService(database, botPool(), Date.now);
  try {
    const token = await service.replaceHost(id);
    tell("A new link for the table's host, to follow the server's address. No other hosts now.");
    await print(`/table/${id}#host=${token}`);
  } catch (error) {
    throw error instanceof TableError ? new Failure(error.message) : error;
  } finally {
    await close().finally(database.close);
  }
}
