import { ClubError } from '../../club/ledger/ledger.ts';
import type { ClubErrorCode, RefusalDetails } from '../../club/protocol.ts';
import type { DatabaseLocation } from '../db/connect.ts';
import { StorageError, type StorageFault } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';

/** Work that may be done in another process, so its input and its output are plain data. */
export interface ServerJob<Input, Output> {
  readonly name: string;
  /** If it may take longer than others before it is given up. */
  readonly mostMs?: number;
  run(database: Database, input: Input): Promise<Output>;
}

export interface JobMessage {
  readonly location: DatabaseLocation;
  readonly logLevel: string;
  readonly job: string;
  readonly input: unknown;
}

interface SentError {
  readonly message: string;
  readonly stack: string | undefined;
  readonly refusal?: { readonly code: ClubErrorCode; readonly details: RefusalDetails };
  readonly fault?: StorageFault;
}

export type JobOutcome = { readonly output: unknown } | { readonly error: SentError };

export type JobAnswer = JobOutcome & { readonly heldBytes: number };

/** An error loses its class and its fields on the way between processes. */
export function sendable(error: Error): SentError {
  const { message, stack } = error;
  if (error instanceof StorageError) return { message, stack, fault: error.fault };
  if (!(error instanceof ClubError)) return { message, stack };
  return { message, stack, refusal: { code: error.code, details: error.details } };
}

export function received({ message, stack, refusal, fault }: SentError): Error {
  if (refusal) return new ClubError(refusal.code, message, refusal.details);
  return fault ? new StorageError(fault, message) : Object.assign(new Error(message), { stack });
}
