// A command from outside, checked. A club on a device is as strict as one on a server.

import * as z from 'zod';
import { isDay } from '../day.ts';
import type { Command, ImportedResult } from '../protocol.ts';
import { LIMITS } from '../result.ts';
import { aboutSchema, nameSchema, resultSchema } from '../schema.ts';
import { checked } from './checked.ts';
import { withSharedDeals } from './shared-deals.ts';

export const serial = z.int32().min(0);
const seen = { entry: serial, revision: serial };
const renaming = { from: nameSchema, to: nameSchema };
const members = z
  .array(z.object({ name: nameSchema, id: serial.nullable() }))
  .max(LIMITS.players)
  .optional();

export const requestSchema = z
  .string()
  .regex(/^[!-~]{1,100}$/, 'must be 1 to 100 visible ASCII characters');
export const daySchema = z.string().refine(isDay, 'must be a day, YYYY-MM-DD');

const idSchema = z.object({ id: requestSchema });

const commandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('add'),
    result: resultSchema,
    members,
    ifSame: z.union([z.literal('ask'), serial]).optional(),
  }),
  z.object({ type: z.literal('edit'), ...seen, result: resultSchema, members }),
  z.object({ type: z.literal('delete'), ...seen }),
  z.object({
    type: z.literal('import'),
    results: z.array(z.unknown()),
    about: aboutSchema.optional(),
    revision: serial.optional(),
    aliases: z.array(z.unknown()).max(LIMITS.aliases).optional(),
  }),
  z.object({ type: z.literal('rename-player'), ...renaming, merge: z.boolean() }),
  z.object({ type: z.literal('rename-club'), ...renaming }),
  z.object({ type: z.literal('describe-club'), from: aboutSchema, to: aboutSchema }),
  z.object({ type: z.literal('undo'), change: serial, along: z.array(serial).optional() }),
]);

const aliasSchema = z.object({ ...renaming, since: daySchema.optional() });
const replacedSchema = z.object({ entry: serial.optional() });

/** One at a time, so that a long list of faults ends at the first. */
function checkedList<Value>(schema: z.ZodType<Value>, list: unknown[], name: string): Value[] {
  return list.map((item, index) => checked(schema, item, [name, index]));
}

/** `unpack` reads one of an import's results, so that they need not all be parsed at once. */
export function changeIn(
  body: unknown,
  unpack = (result: unknown): unknown => result,
): { id: string; command: Command } {
  const { id } = checked(idSchema, body);
  const command = checked(commandSchema, body);
  if (command.type !== 'import') return { id, command };
  const rows = command.results.map((packed, place): ImportedResult => {
    const [given, where] = [unpack(packed), ['results', place]];
    const result = withSharedDeals(checked(resultSchema, given, where));
    if (command.revision === undefined) return result;
    return Object.assign(result, checked(replacedSchema, given, where));
  });
  const aliases = checkedList(aliasSchema, command.aliases ?? [], 'aliases');
  return { id, command: { ...command, results: rows, aliases } };
}
