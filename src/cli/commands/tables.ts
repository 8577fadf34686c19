import { DAY_MS } from '../../input/time.ts';
import { TableError } from '../../online/protocol.ts';
import { safeId } from '../../server/common/secrets.ts';
import { deleteTables } from '../../server/operator/deleting.ts';
import { type TableSummary, tableRows, tableSummary } from '../../server/operator/stored-tables.ts';
import { StorageRoom } from '../../server/storage/room.ts';
import { botPool } from '../../server/tables/bot-pool.ts';
import { openTableService } from '../../server/tables/open-service.ts';
import { jobProcess } from '../../server/work/job-process.ts';
import { JobRunner } from '../../server/work/job-runner.ts';
import { countOf } from '../../words/language.ts';
import { confirm } from '../common/confirm.ts';
import { Failure, print, printable, printJson, tell } from '../common/output.ts';
import { type OperatorOptions, withDatabase } from './with-database.ts';

/** From an id, or any link to the table. */
function tableIdIn(given: string): string {
  return safeId(/\/table\/([\w-]+)/.exec(given)?.[1] ?? given.trim());
}

export function replaceHost(given: string, options: OperatorOptions): Promise<void> {
  const id = tableIdIn(given);
  return withDatabase(options, async (database) => {
    const jobs = new JobRunner(database, jobProcess(database.location));
    const room = new StorageRoom(database, Date.now);
    const { service, close } = openTableService({ database, jobs, room }, botPool(), Date.now);
    try {
      const token = await service.replaceHost(id);
      tell("A new link for the table's host, to follow the server's address. No other hosts now.");
      await print(`/table/${id}#host=${token}`);
    } catch (error) {
      throw error instanceof TableError ? new Failure(error.message) : error;
    } finally {
      await close().finally(() => jobs.close());
    }
  });
}

function lineOf({ id, changed, game, state, people, club }: TableSummary): string {
  const who =
    people.join(', ') || (state === 'playing' || state === 'over' ? 'bots alone' : 'nobody');
  const day = changed?.slice(0, 10) ?? 'unknown';
  const columns = [id, day.padEnd(10), (game ?? '').padEnd(7), state.padEnd(7)];
  return printable(
    [...columns, state === 'damaged' ? '' : who, club ? `(${club})` : ''].join('  ').trimEnd(),
  );
}

export function list(options: OperatorOptions): Promise<void> {
  return withDatabase(options, async ({ read }) => {
    const tables: TableSummary[] = [];
    for (const row of await read(tableRows)) {
      const table = await read((db) => tableSummary(db, row));
      tables.push(table);
      if (!options.json) await print(lineOf(table));
    }
    if (options.json) await printJson({ tables });
    else if (tables.length === 0) tell('There are no tables.');
  });
}

export function remove(given: string, options: OperatorOptions): Promise<void> {
  return withDatabase(options, async (database) => {
    const row = (await database.read(tableRows)).find(({ id }) => id === tableIdIn(given));
    if (!row) throw new Failure('There is no such table; take an id from "stikk tables list"');
    tell(lineOf(await database.read((db) => tableSummary(db, row))));
    await confirm('Delete this table? Only a backup can bring it back.', options.yes);
    await deleteTables(database, [row.id]);
    tell('Deleted the table. A result that it has filed stays in its club.');
  });
}

export function prune(options: OperatorOptions & { readonly olderThan: number }): Promise<void> {
  const since = new Date(Date.now() - options.olderThan * DAY_MS).toISOString();
  const age = `where nothing has happened for ${countOf(options.olderThan, 'day')}`;
  return withDatabase(options, async (database) => {
    const old = (await database.read(tableRows)).filter(
      ({ changed_at }) => changed_at && changed_at < since,
    );
    if (old.length === 0) return tell(`There are no tables ${age}.`);
    await confirm(`Delete ${countOf(old.length, 'table')} ${age}, finished or not?`, options.yes);
    const count = await deleteTables(
      database,
      old.map(({ id }) => id),
      since,
    );
    tell(
      `Deleted ${countOf(count, 'table')}. The results that they have filed stay in their clubs.`,
    );
  });
}
