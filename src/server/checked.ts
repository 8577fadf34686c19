import * as z from 'zod';
import { ClubError } from '../club/ledger/ledger.ts';

/** A key or token that a client makes itself, so as to have it even if the reply is lost. */
export const secretSchema = z
  .string()
  .regex(/^[\w-]{32,64}$/, 'must be 32 to 64 letters, digits, _ or -');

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
