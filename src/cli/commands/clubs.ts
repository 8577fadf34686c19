import { nameKey } from '../../input/names.ts';
import { type ClubSummary, listClubs, lockClub, renewLinks } from '../../server/clubs/clubs.ts';
import { deleteClub } from '../../server/operator/deleting.ts';
import { endInvitations, newInvitation } from '../../server/storage/invitations.ts';
import { countOf } from '../../words/language.ts';
import { confirm } from '../common/confirm.ts';
import { Failure, print, printable, printJson, tell } from '../common/output.ts';
import { type OperatorOptions, withDatabase } from './with-database.ts';

export async function list(options: OperatorOptions): Promise<void> {
  const clubs = await withDatabase(options, ({ read }) => read(listClubs));
  if (options.json) return printJson({ clubs });
  if (clubs.length === 0) tell('There are no clubs yet.');
  for (const { id, created, results, name, deleted } of clubs) {
    const count = `${String(results).padStart(6)} ${results === 1 ? 'result ' : 'results'}`;
    const state = deleted ? `  (deleted by an editor ${deleted.slice(0, 10)})` : '';
    await print(printable(`${id}  ${created.slice(0, 10)}  ${count}  ${name}${state}`));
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

export async function link(
  given: string,
  options: OperatorOptions & { readonly view?: boolean },
): Promise<void> {
  const { name, isDeleted, links } = await withDatabase(options, ({ write }) =>
    write(async (db) => {
      const club = await lockClub(db, chosen(await listClubs(db), given).id);
      return {
        name: club.name,
        isDeleted: club.deleted_at !== null,
        links: await renewLinks(db, club, options.view ?? false),
      };
    }),
  );
  const old = options.view ? 'Both old links no longer work' : 'The old one no longer edits';
  tell(printable(`A new editing link for ${name}, to follow the server's address. ${old}.`));
  if (isDeleted) tell('An editor has deleted the club. The link offers to bring it back.');
  await print(`/club/${links.id}#edit=${links.editKey}`);
}

export function remove(given: string, options: OperatorOptions): Promise<void> {
  return withDatabase(options, async (database) => {
    const { id, name, results } = chosen(await database.read(listClubs), given);
    const club = `${name}, with ${countOf(results, 'result')}`;
    await confirm(`Delete ${club}? Only a backup can bring it back.`, options.yes);
    await deleteClub(database, id);
    tell(printable(`Deleted ${club}.`));
  });
}

export async function invite(
  options: OperatorOptions & { readonly revoke?: boolean },
): Promise<void> {
  if (options.revoke) {
    const count = await withDatabase(options, ({ write }) => write(endInvitations));
    return tell(`Ended ${countOf(count, 'link')}. The clubs and tables made with them stay.`);
  }
  const key = await withDatabase(options, ({ write }) => write(newInvitation));
  tell("A link that may make clubs and tables under --closed, to follow the server's address.");
  await print(`/invited/${key}`);
}
