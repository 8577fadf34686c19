import * as z from 'zod';
import { ClubError } from './ledger.ts';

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
