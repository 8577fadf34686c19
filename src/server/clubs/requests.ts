import * as z from 'zod';
import { isDay } from '../../club/day.ts';
import { ClubError } from '../../club/ledger/ledger.ts';
import type { Command } from '../../club/protocol.ts';
import { LIMITS } from '../../club/result.ts';
import { nameSchema, resultSchema } from '../../club/schema.ts';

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
const secret = z.string().regex(/^[\w-]{32,64}$/, 'must be 32 to 64 letters, digits, _ or -');
export const linksSchema = z
  .object({ view: z.boolean().default(false), editKey: secret.optional(), id: secret.optional() })
  .refine(({ view, id }) => view || id === undefined, { path: ['id'], error: 'needs view' });
export const historySchema = z.object({
  before: z.string().regex(/^\d+$/, 'must be a number').transform(Number).pipe(serial).optional(),
});

/** Refuses with the first fault, and where it lies. */
export function checked<Value>(
  schema: z.ZodType<Value>,
  given: unknown,
  within: readonly PropertyKey[] = [],
): Value {
  const outcome = schema.safeParse(given);
  if (outcome.success) return outcome.data;
  const [{ path = [], message = 'is wrong' } = {}] = outcome.error.issues;
  const where = z.core.toDotPath([...within, ...path]).slice(0, 200) || 'body';
  throw new ClubError('bad-request', `${where}: ${message}`);
}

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
