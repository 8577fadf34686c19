import { expect, it } from 'vitest';
import { namesToday, seatedMembers } from './roster.ts';

const MEMBERS = [
  { id: 1, name: 'Søren', former: [{ name: 'SAC', until: '2025-01-11' }] },
  { id: 2, name: 'Hans Peter', former: [{ name: 'Hans', until: '2025-01-11' }] },
  { id: 3, name: 'Hans', former: [] },
];
const seated = (players, ids, date) =>
  seatedMembers({ players, ids, date }, MEMBERS).map((member) => member?.id);

it('follows an id through a rename, though another has taken the name', () => {
  expect(seated(['SAC', 'Hans'], [1, 2], '2025-01-04')).toEqual([1, 2]);
});

it('asks where the name had passed to another before the pad was begun', () => {
  expect(seated(['SAC', 'Hans'], [1, 2], '2025-02-01')).toEqual([1, undefined]);
});

it('takes a name without an id for whoever had it on that day', () => {
  expect(seated(['sac', 'Hans'], [], '2025-01-04')).toEqual([1, 2]);
  expect(seated(['SAC', 'Hans'], [], '2025-02-01')).toEqual([undefined, 3]);
});

it('asks about a name given up that very day, but offers the new one next time', () => {
  expect(seated(['SAC'], [], '2025-01-11')).toEqual([undefined]);
  const roster = { players: ['SAC', 'Bo'], ids: [], date: '2025-01-11' };
  expect(namesToday(roster, MEMBERS)).toEqual(['Søren', 'Bo']);
});

it('follows a member who was merged away, and gives nobody two seats', () => {
  expect(seated(['SAC'], [9], '2025-01-04')).toEqual([1]);
  expect(seated(['SAC', 'Søren'], [9, 1], '2025-01-04')).toEqual([undefined, 1]);
});
