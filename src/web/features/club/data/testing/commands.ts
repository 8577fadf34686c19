import fc from 'fast-check';

const name = fc.constantFrom('A', 'a', 'B', 'C', 'D', 'E');

/** Random choices, which `commandFor` makes into commands that mostly fit the club as it is. */
export const moves = (length) =>
  fc.array(fc.tuple(fc.nat(14), fc.nat(), name, name), { minLength: length, maxLength: length });

export function commandFor([kind, number, one, other], { entries, members, ...club }) {
  const date = `2020-02-0${1 + (number % 3)}`;
  const bare = { date, game: 'hearts', winners: [one] };
  const full = { ...bare, players: [one, other], totals: [0, number % 3] };
  const result = number % 2 ? bare : full;
  const { id: entry = 1, revision = 1 } = entries[number % entries.length] ?? {};
  const merge = members.some((each) => each.name !== one && each.name === other);
  const change = 1 + (number % (club.revision || 1));
  const everything = Array.from({ length: club.revision }, (_, index) => index + 1);
  const aliases = [{ from: `Old ${one}`, to: one, since: date }];
  return [
    { type: 'add', result },
    { type: 'add', result, ifSame: 'ask' },
    { type: 'add', result: full, ifSame: entry },
    { type: 'add', result: full, members: [{ name: one, id: members[0]?.id ?? null }] },
    { type: 'edit', entry, revision, result },
    { type: 'delete', entry, revision },
    { type: 'import', results: [result, { ...bare, winners: [other] }] },
    { type: 'import', results: [full], aliases, about: one },
    { type: 'rename-player', from: one, to: other, merge },
    { type: 'rename-player', from: one, to: other, merge: !merge },
    { type: 'rename-club', from: club.name, to: one },
    { type: 'describe-club', from: club.about, to: other },
    { type: 'undo', change },
    { type: 'undo', change, along: everything },
    { type: 'undo', change: club.revision },
  ][kind];
}
