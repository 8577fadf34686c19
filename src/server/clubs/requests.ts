import * as z from 'zod';
import { isDay } from '../../club/day.ts';
import type { Command } from '../../club/protocol.ts';
import { LIMITS } from '../../club/result.ts';
import { nameSchema, resultSchema } from '../../club/schema.ts';
import { checked, secretSchema } from '../checked.ts';

const serial = z.int32().min(0);
const seen = { entry: serial, revision: serial };
const renaming = { from: nameSchema, to: nameSchema };

const idSchema = z.object({
  id: z.string().regex(/^[!-~]{1,100}$/, 'must be 1 to 100 visible ASCII characters'),
});

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add'), result: resultSchema }),
  z.object({ type: z.literal('edit'), ...seen, result: resultSchema }),
  z.object({ type: z.literal('delete'), ...seen }),
  z.object({
    type: z.literal('import'),
    results: z.array(z.unknown()),
    aliases: z.array(z.unknown()).max(LIMITS.aliases).optional(),
  }),
  z.object({ type: z.literal('rename-player'), ...renaming, merge: z.boolean() }),
  z.object({ type: z.literal('rename-club'), ...renaming }),
  z.object({ type: z.literal('undo'), change: serial }),
]);

const aliasSchema = z.object({
  ...renaming,
  since: z.string().refine(isDay, 'must be a day, YYYY-MM-DD').optional(),
});
export const newClubSchema = z.object({ name: nameSchema });
export const linksSchema = z
  .object({
    view: z.boolean().default(false),
    editKey: secretSchema.optional(),
    id: secretSchema.optional(),
  })
  .refine(({ view, id }) => view || id === undefined, { path: ['id'], error: 'needs view' });
export const historySchema = z.object({
  before: z.string().regex(/^\d+$/, 'must be a number').transform(Number).pipe(serial).optional(),
});

/** One at a time, so that a long list of faults ends at the first. */
function checkedList<Value>(schema: z.ZodType<Value>, list: unknown[], name: string): Value[] {
  return list.map((item, index) => checked(schema, item, [name, index]));
}

export function changeIn(body: unknown): { id: string; command: Command } {
  const { id } = checked(idSchema, body);
  const command = checked(commandSchema, body);
  if (command.type !== 'import') return { id, command };
  const results = checkedList(resultSchema, command.results, 'results');
  const aliases = checkedList(aliasSchema, command.aliases ?? [], 'aliases');
  return { id, command: { type: 'import', results, aliases } };
}
