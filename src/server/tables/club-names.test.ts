import { beforeAll, describe, expect, it } from 'vitest';
import { NAMES_OF_A_CLUB } from '../common/limits.ts';
import { call, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable } from '../testing/tables.ts';

const played = (date, ...players) => ({ ...won(date, players[0]), players });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe.each(KINDS)("a club's names on %s", (kind) => {
  let url = '';
  beforeAll(async () => {
    ({ url } = await serving(await newLocation(kind)));
  });
  const tableOf = ({ links }) => newTable(url, { club: links.id, key: links.editKey, people: 0 });
  const namesAt = async (table) => (await table.ask('/names')).reply.names;

  it('puts the regulars before a guest of last night, a champion of old, and no bot', async () => {
    const club = await newClub(url);
    await club.import([
      ...times(200, (index) => won(`${1901 + (index % 90)}-01-01`, 'Agnes')),
      ...times(99, (index) => played(`2020-01-${10 + (index % 20)}`, 'Åge', 'Søren')),
      played('2021-01-01', 'Åge', 'Bente'),
      { ...played('2020-12-01', 'Åge', 'Odin', 'Bot 2', 'Liv'), withBots: true },
    ]);
    const table = await tableOf(club);
    const order = ['Åge', 'Søren', 'Bente', 'Liv', 'Agnes'];
    expect((await table.read()).club.names).toEqual(order);
    expect(await namesAt(table)).toEqual(order);
  });

  it('follows the club, until the link that made the table is replaced', async () => {
    const club = await newClub(url);
    await club.add(won('2020-01-01', 'Anna'));
    const table = await tableOf(club);
    await club.rename('Anna', 'Anne');
    await club.add(won('2020-01-02', 'Idun'));
    expect(await namesAt(table)).toEqual(['Idun', 'Anne']);
    await club.ask('/links', {});
    expect(await namesAt(table)).toEqual(['Anna']);
  });

  it('says who sits under a name that they have given up, until the match is over', async () => {
    const club = await newClub(url);
    await club.add(played('2020-01-01', 'Anna', 'Bo'));
    const { id, editKey } = club.links;
    const table = await newTable(url, { club: id, key: editKey, rules: { target: 1 } });
    await club.rename('Anna', 'Anna Holm');
    const renamed = [{ name: 'Anna Holm', seatedAs: 'Anna' }];
    expect((await table.ask('/names')).reply).toMatchObject({ renamed });
    await table.playToEnd();
    expect((await table.ask('/names')).reply).toMatchObject({ names: [], renamed: [] });
  });

  it('gives none without a club, and no more than the limit', async () => {
    expect(await namesAt(await newTable(url, { people: 0 }))).toEqual([]);
    expect((await call(url, '/api/tables/none/names')).outcome).toBe('404 no-table');
    const club = await newClub(url);
    await club.import(times(NAMES_OF_A_CLUB + 1, (index) => won('2020-01-01', `P${index}`)));
    expect(await namesAt(await tableOf(club))).toHaveLength(NAMES_OF_A_CLUB);
  });
});
