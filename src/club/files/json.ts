// The club's own format, which alone carries its players' earlier names.
import * as z from 'zod';
import { isDay } from '../day.ts';
import type { Alias } from '../names.ts';
import { LIMITS, type MatchResult } from '../result.ts';
import { aboutSchema, nameSchema, resultSchema } from '../schema.ts';
import { damageIn } from './common/damage.ts';
import { type Findings, refuseAsDamaged, refuseFile } from './common/findings.ts';

const FORMAT = 'stikk-club';
/** Version 2 adds the club's text and results that know only their year. */
const VERSION = 2;

export interface ClubFile {
  /** Null if the file gives none. */
  readonly name: string | null;
  /** The club's own text, if it has one. */
  readonly about?: string;
  readonly aliases: readonly Alias[];
  readonly results: readonly MatchResult[];
}

const envelopeSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const clubSchema = z.object({
  name: nameSchema.nullish(),
  about: aboutSchema.optional(),
  aliases: z
    .array(
      z.object({
        from: nameSchema,
        to: nameSchema,
        since: z.string().refine(isDay, 'must be a day').optional(),
      }),
    )
    .max(LIMITS.aliases)
    .default([]),
  results: z.array(z.unknown()),
});

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    return refuseAsDamaged({ damage: 'unreadable', detail: (error as Error).message });
  }
}

/** Its plain fields only, as the rest may be nested too deep to print. */
function outlineOf(value: unknown): string {
  const { date, winners } = Object(value);
  return [date, winners]
    .flat()
    .filter((part) => typeof part === 'string')
    .join(' ');
}

/** A server's backup, which is JSON Lines and may be far larger than a club's file. */
export function isBackup(start: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"stikk-backup"/.test(start);
}

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*[[{"\]])/.test(text);
}

export function checkedClub(value: unknown, findings: Findings): ClubFile {
  const club = clubSchema.safeParse(value);
  if (!club.success) refuseAsDamaged(damageIn(club.error));
  if (club.data.results.length > LIMITS.results) refuseFile('too-many-results');

  const results = club.data.results.flatMap((written, place) => {
    const result = resultSchema.safeParse(written);
    if (result.success) return [result.data];
    findings.objectToDamage({ line: place + 1, text: outlineOf(written) }, damageIn(result.error));
    return [];
  });
  const { name = null, about, aliases } = club.data;
  return { name, ...(about && { about }), aliases, results };
}

export function readJson(value: unknown, findings: Findings): ClubFile {
  const { data: envelope } = envelopeSchema.safeParse(value);
  if (!envelope) refuseFile('foreign-json');
  if (envelope.version > VERSION) refuseFile('later-version', String(envelope.version));
  return checkedClub(value, findings);
}

/** One result to a line, so that the file is small and yet can be read and compared. */
export function writeJson({ name, about, aliases, results }: ClubFile): string {
  // An older Stikk would drop what version 2 adds, but may well read any other club.
  const version = about || results.some(({ yearOnly }) => yearOnly) ? VERSION : 1;
  const head = JSON.stringify({ format: FORMAT, version, name, ...(about && { about }), aliases });
  const lines = results.map((result) => JSON.stringify(result));
  return `${head.slice(0, -1)},"results":[\n${lines.join(',\n')}\n]}\n`;
}
