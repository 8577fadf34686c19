import { expect, it, vi } from 'vitest';
import { openDatabase } from '../storage/database.ts';
import { cluster, HAS_POSTGRES, newLocation } from '../testing/locations.ts';

it.runIf(HAS_POSTGRES)('tells what is committed, and listens again after a restart', async () => {
  const database = await openDatabase(await newLocation('PostgreSQL'));
  const heard = [];
  const stop = database.channel.listen({
    connected: () => heard.push('(connected)'),
    heard: (message) => heard.push(message),
  });
  const hearing = (count) => vi.waitFor(() => expect(heard).toHaveLength(count), 20_000);
  const tell = (message, after = () => {}) =>
    database.write((db) => database.channel.tell(db, message).then(after));

  await hearing(1);
  await expect(tell('rolled back', () => Promise.reject(new Error()))).rejects.toThrow();
  await tell('first');
  await hearing(2);
  await (await cluster()).crash();
  await (await cluster()).start();
  await hearing(3);
  await tell('second');
  await hearing(4);
  expect(heard).toEqual(['(connected)', 'first', '(connected)', 'second']);
  stop();
  await database.close();
});
