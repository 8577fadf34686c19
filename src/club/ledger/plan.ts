import { nameKey } from '../../input/names.ts';
import type { Day } from '../day.ts';
import { followAliases, playersOf, unifyNames } from '../names.ts';
import { readImport } from '../novelty.ts';
import type { Command } from '../protocol.ts';
import { type MatchResult, namesIn, withNames } from '../result.ts';
import { contradictionIn } from '../schema.ts';
import { NO_SHIFT, shiftForImport, shiftForRename } from './aliases.ts';
import { ClubError, type Effect, type Ledger, resultsIn, type Touch } from './ledger.ts';

type CommandOf<Type> = Extract<Command, { type: Type }>;

/**
 * A former name that nobody has now is taken for its player in a match up to the day of the
 * renaming, such as one that waited on a score pad. After that it is free for a new member.
 */
function inClubSpelling(result: MatchResult, { slots, aliases }: Ledger): MatchResult {
  const known = playersOf(resultsIn(slots));
  const inUse = new Set(known.map(nameKey));
  const unused = aliases.filter(({ from }) => !inUse.has(nameKey(from)));
  const readings = [unused, []].flatMap((each) => unifyNames(followAliases([result], each), known));
  return readings.find((reading) => contradictionIn(reading) === null) ?? result;
}

function appended({ slots }: Ledger, results: readonly MatchResult[]): Touch[] {
  const first = slots.length + 1;
  return results.map((after, index) => ({ id: first + index, prior: 0, before: null, after }));
}

/** The result that a command names, provided that its sender saw it as it is now. */
function seenResult(
  { slots }: Ledger,
  { entry, revision }: CommandOf<'edit' | 'delete'>,
): { id: number; prior: number; before: MatchResult } {
  const slot = slots[entry - 1];
  if (!slot?.result) throw new ClubError('conflict', 'The result is no longer there');
  if (slot.revision !== revision) {
    throw new ClubError('conflict', 'The result has been changed since it was read');
  }
  return { id: slot.id, prior: slot.basis, before: slot.result };
}

function planAdd(ledger: Ledger, command: CommandOf<'add'>): Effect {
  const result = inClubSpelling(command.result, ledger);
  return { deed: { type: 'add', result }, touches: appended(ledger, [result]), shift: NO_SHIFT };
}

function planEdit(ledger: Ledger, command: CommandOf<'edit'>): Effect | null {
  const seen = seenResult(ledger, command);
  const { before } = seen;
  // The result's own spellings do not bind it, but a name that it holds is no alias.
  const own = namesIn(before).map(nameKey);
  const after = inClubSpelling(command.result, {
    ...ledger,
    slots: ledger.slots.filter(({ id }) => id !== seen.id),
    // An edit is also the way to name a new member on the very day of the renaming.
    aliases: ledger.aliases.filter(
      ({ from, since }) => !own.includes(nameKey(from)) && since !== command.result.date,
    ),
  });
  if (JSON.stringify(after) === JSON.stringify(before)) return null;
  return { deed: { type: 'edit', before, after }, touches: [{ ...seen, after }], shift: NO_SHIFT };
}

function planDelete(ledger: Ledger, command: CommandOf<'delete'>): Effect {
  const seen = seenResult(ledger, command);
  const touches = [{ ...seen, after: null }];
  return { deed: { type: 'delete', result: seen.before }, touches, shift: NO_SHIFT };
}

function planImport(ledger: Ledger, command: CommandOf<'import'>, today: Day): Effect | null {
  const stored = resultsIn(ledger.slots);
  const file = { results: command.results, aliases: command.aliases ?? [] };
  const { fresh, clash } = readImport(file, { results: stored, aliases: ledger.aliases });
  if (clash) {
    const message = `The match of ${clash.date} has two names that are one player in this club`;
    throw new ClubError('played-together', message);
  }
  const players = playersOf([...stored, ...fresh]);
  const shift = shiftForImport(ledger.aliases, file.aliases, players, today);
  if (fresh.length === 0 && shift.added.length === 0) return null;
  return { deed: { type: 'import', count: fresh.length }, touches: appended(ledger, fresh), shift };
}

function planRename(
  ledger: Ledger,
  command: CommandOf<'rename-player'>,
  today: Day,
): Effect | null {
  const players = playersOf(resultsIn(ledger.slots));
  const from = players.find((name) => nameKey(name) === nameKey(command.from));
  if (from === undefined) throw new ClubError('conflict', `The club has no ${command.from}`);
  const other = players.find((name) => name !== from && nameKey(name) === nameKey(command.to));
  if (command.merge !== (other !== undefined)) {
    const has = other === undefined ? 'has no other' : 'already has a';
    throw new ClubError('conflict', `The club ${has} player called ${command.to}`);
  }
  const to = other ?? command.to;
  if (to === from) return null;

  const touches = ledger.slots.flatMap(({ id, basis, result }) => {
    if (!result || !namesIn(result).includes(from)) return [];
    if (namesIn(result).includes(to)) {
      throw new ClubError('played-together', `${from} and ${to} played together on ${result.date}`);
    }
    const after = withNames(result, (name) => (name === from ? to : name));
    return [{ id, prior: basis, before: result, after }];
  });
  const type = command.merge ? 'merge-players' : 'rename-player';
  const shift = shiftForRename(ledger.aliases, { from, to }, today);
  return { deed: { type, from, to }, touches, shift };
}

function planClubName({ name }: Ledger, { from, to }: { from: string; to: string }): Effect | null {
  if (name !== from) throw new ClubError('conflict', `The club is now called ${name}`);
  if (to === from) return null;
  return { deed: { type: 'rename-club', from, to }, touches: [], shift: NO_SHIFT };
}

/** What a command would do, or null if nothing. It throws a `ClubError` to refuse. */
export function planChange(
  ledger: Ledger,
  command: Exclude<Command, { type: 'undo' }>,
  today: Day,
): Effect | null {
  switch (command.type) {
    case 'add':
      return planAdd(ledger, command);
    case 'edit':
      return planEdit(ledger, command);
    case 'delete':
      return planDelete(ledger, command);
    case 'import':
      return planImport(ledger, command, today);
    case 'rename-player':
      return planRename(ledger, command, today);
    case 'rename-club':
    case 'describe-club':
      return planClubName(ledger, command);
  }
}
