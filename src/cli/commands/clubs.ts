import { nameKey } from '../../club/names.ts';
import { type ClubSummary, listClubs, lockClub, renewLinks } from '../../server/clubs/clubs.ts';
import { openDatabase } from '../../server/database.ts';
import { assertExists } from '../../server/db/connect.ts';
import type { Work } from '../../server/db/engine.ts';
import type { Place } from '../../server/db/place.ts';
import { Failure } from '../failure.ts';
import { print, printable, printJson, tell } from '../output.ts';

export interface ClubsOptions extends Place {
  readonly json?: boolean;
  readonly view?: boolean;
}

async function inDatabase<Value>(
  place: Place,
  mode: 'read' | 'write',
  work: Work<Value>,
): Promise<Value> {
  await assertExists(place);
  const database = await openDatabase(place);
  return database[mode](work).finally(database.close);
}

export async function list(options: ClubsOptions): Promise<void> {
  const clubs = await inDatabase(options, 'read', listClubs);
  if (options.json) return printJson({ clubs });
  if (clubs.length === 0) tell('There are no clubs yet.');
  for (const { id, created, results, name } of clubs) {
    const count = `${String(results).padStart(6)} ${results === 1 ? 'result ' : 'results'}`;
    await print(printable(`${id}  ${created.slice(0, 10)}  ${count}  ${name}`));
  }
}

/** By its id, a link to it, or its name. */
function chosen(clubs: readonly ClubSummary[], given: string): ClubSummary {
  const id = /\/club\/([\w-]+)/.exec(given)?.[1] ?? given.trim();
  const named = clubs.filter(({ name }) => nameKey(name) === nameKey(given));
  const club = clubs.find((each) => each.id === id) ?? (named.length === 1 ? named[0] : null);
  if (club) return club;
  const fault = named.length > 1 ? `${named.length} clubs are called` : 'There is no club';
  throw new Failure(`${fault} ${id}; take an id from "stikk clubs list"`);
}

export async function link(given: string, options: ClubsOptions): Promise<void> {
  const { name, links } = await inDatabase(options, 'write', async (db) => {
    const club = await lockClub(db, chosen(await listClubs(db), given).id);
    return { name: club.name, links: await renewLinks(db, club, options.view ?? false) };
  });
  const old = options.view ? 'Both old links no longer work' : 'The old one no longer edits';
  tell(printable(`A new editing link for ${name}, to follow the server's address. ${old}.`));
  await print(`/club/${links.id}#edit=${links.editKey}`);
}
