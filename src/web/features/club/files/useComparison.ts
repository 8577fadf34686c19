// A file beside the club: what its rows are, and which of its names must be asked about.

import { useMemo } from 'react';
import type { Accepted } from '../../../../club/files/read.ts';
import {
  type ImportRow,
  type ImportRows,
  importRows,
  withNamesMeant,
} from '../../../../club/import-rows.ts';
import { type Member, nearMatches } from '../../../../club/members.ts';
import { playersOf } from '../../../../club/names.ts';
import { namesIn, withoutBots } from '../../../../club/result.ts';
import type { Club } from '../data/club.ts';

/** With more new names than this, a file is of other people, and none is asked about. */
const MOST_NAMES_ASKED = 200;

const SELDOM = 2;

function countsOf(rows: readonly ImportRow[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { result } of rows) {
    for (const name of namesIn(result)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

function isLikelier(other: string, name: string, counts: ReadonlyMap<string, number>): boolean {
  const [own, others] = [counts.get(name) ?? 0, counts.get(other) ?? 0];
  return own <= SELDOM && (others > SELDOM || (name !== other && name.startsWith(other)));
}

interface Comparison extends ImportRows {
  /** Each with the members that it may be meant for. */
  readonly newNames: readonly { readonly name: string; readonly near: readonly Member[] }[];
}

/** `meant` has the member's name for each of the file's names that has been explained. */
export function useComparison(
  club: Club,
  file: Accepted,
  meant: ReadonlyMap<string, string>,
): Comparison {
  const holdings = useMemo(() => ({ ...club.data, corrections: club.corrections }), [club]);
  const asWritten = useMemo((): Comparison => {
    const { members } = holdings;
    const { rows, clash } = importRows(file, holdings);
    const unknown = rows.filter(({ kind }) => !['known', 'corrected', 'deleted'].includes(kind));
    const known = new Set(members.map(({ name }) => name));
    const names = playersOf(withoutBots(unknown.map(({ result }) => result))).filter(
      (name) => !known.has(name),
    );
    const asks = names.length <= MOST_NAMES_ASKED;
    // A name that is seldom in the file may also be a slip for another that is new, as "Grethe?" is.
    const counts = countsOf(rows);
    const likelierThan = (name: string): Member[] =>
      names
        .filter((other) => isLikelier(other, name, counts))
        .map((other, place) => ({ id: -1 - place, name: other, former: [] }));
    const newNames = names.map((name) => ({
      name,
      near: asks ? nearMatches(name, [...members, ...likelierThan(name)]) : [],
    }));
    return { rows, clash, newNames };
  }, [file, holdings]);
  return useMemo(() => {
    if (meant.size === 0) return asWritten;
    return { ...asWritten, ...withNamesMeant(asWritten.rows, meant, holdings) };
  }, [asWritten, meant, holdings]);
}
