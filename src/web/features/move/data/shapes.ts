// The pieces that several parts check their items with.
import * as z from 'zod/mini';

/** An id or a key, which goes into an address or a header. */
export const CODE = z.string().check(z.regex(/^[\w-][\w.-]{0,99}$/));
export const LABEL = z.string().check(z.maxLength(200));
