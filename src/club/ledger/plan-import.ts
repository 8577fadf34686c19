import { playersOf } from '../names.ts';
import { readImport, seatsTwice } from '../novelty.ts';
import type { ImportedResult } from '../protocol.ts';
import type { MatchResult } from '../result.ts';
import { withDetails } from '../same-match.ts';
import { ClubError, type Effect } from './ledger.ts';
import { formersFromFile, pointer } from './naming.ts';
import type { CommandOf, OpenLedger } from './open-ledger.ts';
import { appended, found, replacing } from './plan-results.ts';
import { newFormers } from './update.ts';
import { entriesOf } from './view.ts';

/** What of a whole file is new, or adds details to a result that nobody has edited. */
async function newsOfFile(
  { store, roster }: OpenLedger,
  { results, aliases = [] }: CommandOf<'import'>,
): Promise<ImportedResult[]> {
  const slots = await store.slotsAfter(0);
  const entries = entriesOf(roster, slots);
  const club = { results: entries.map(({ result }) => result), aliases: roster.aliases() };
  const reading = readImport({ results, aliases }, club);
  if (reading.clash) {
    const message = `The match of ${reading.clash.date} has two names that are one player in this club`;
    throw new ClubError('played-together', message);
  }
  return reading.results.flatMap((result, place): ImportedResult[] => {
    const twin = entries[reading.twins.get(place) ?? -1];
    if (!twin) return [result];
    const isSettled = slots[twin.id - 1]?.original || seatsTwice(result);
    const richer = isSettled ? null : withDetails(twin.result, result);
    return richer ? [{ ...richer, entry: twin.id }] : [];
  });
}

export async function planImport(
  ledger: OpenLedger,
  command: CommandOf<'import'>,
): Promise<Effect | null> {
  const { store, roster, today } = ledger;
  if (command.revision !== undefined && command.revision !== store.head.revision) {
    throw new ClubError('conflict', 'The club has been changed since it was read');
  }
  const rows = command.revision === undefined ? await newsOfFile(ledger, command) : command.results;
  const fresh = rows.filter(({ entry }) => entry === undefined);
  const added = appended(store, fresh.map(pointer((name) => roster.idFor(name))));

  const richer = new Map<number, MatchResult>();
  for (const row of rows) {
    if (row.entry === undefined) continue;
    const { entry, ...result } = row;
    richer.set(entry, result);
  }
  const slots = new Map((await store.slots([...richer.keys()])).map((slot) => [slot.id, slot]));
  const enriched = [...richer].map(([id, result]) =>
    replacing(roster, found(roster, slots.get(id)), result),
  );

  const players = [...roster.members().map(({ name }) => name), ...playersOf(rows)];
  const formers = newFormers(
    roster,
    formersFromFile(roster, command.aliases ?? [], players, today),
  );
  const about = store.head.about === '' && command.about;
  if (rows.length + formers.length === 0 && !about) return null;
  const counts = { count: added.length, ...(richer.size > 0 && { enriched: richer.size }) };
  return {
    deed: { type: 'import', ...counts, ...(about && { about }) },
    touches: [...enriched, ...added],
    formers,
  };
}
