// Reads the text that says who won.

import { cleanName } from '../../../input/names.ts';
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import {
  bracketedIn,
  hasMarkup,
  isBlank,
  isSentence,
  saysCancelled,
  saysNobody,
  splitNames,
  withoutBrackets,
  withoutRemark,
} from '../common/name-cells.ts';

export interface Winners {
  readonly names: readonly string[];
  readonly remarks: readonly string[];
  readonly isProse: boolean;
  readonly isCancelled: boolean;
  readonly isMarkedUp?: boolean;
}

export function winnersOf(cell: string): Winners {
  const text = cleanName(cell);
  const plain = { names: [], remarks: [], isProse: false, isCancelled: false };
  if (hasMarkup(text)) return { ...plain, isMarkedUp: true };
  if (text.includes('"')) return { ...plain, names: splitNames(text) };
  const remarks = /[([]/.test(text) ? bracketedIn(text) : [];
  const bare = withoutBrackets(text);
  if (saysCancelled(bare) || remarks.some(saysCancelled)) {
    // "Bo (aflyst)" may or may not count.
    const namesSomeone = bare !== '' && !saysCancelled(bare);
    return { ...plain, isCancelled: !namesSomeone, isProse: namesSomeone };
  }
  if (isBlank(bare) || saysNobody(bare)) return plain;
  const parts = splitNames(bare).map(withoutRemark);
  const names = parts.map(({ name }) => name);
  remarks.push(...parts.flatMap(({ remark }) => remark ?? []));
  return { ...plain, names, remarks, isProse: names.some(isSentence) };
}

/** False, with the reason told, if the texts make no result. */
export function isResult(winners: readonly Winners[], row: Row, findings: Findings): boolean {
  if (winners.some(({ isMarkedUp }) => isMarkedUp)) {
    findings.object('markup', row);
    return false;
  }
  if (winners.some(({ isProse }) => isProse)) {
    findings.object('unclear-winner', row);
    return false;
  }
  if (winners.length > 0 && winners.every(({ isCancelled }) => isCancelled)) {
    findings.assume('cancelled-skipped', row.text);
    return false;
  }
  if (winners.some(({ remarks }) => remarks.length > 0)) findings.assume('remarks', row.text);
  return true;
}

export function noteOf(winners: readonly Winners[], written = ''): string {
  return [...winners.flatMap(({ remarks }) => remarks), written].filter(Boolean).join('; ');
}
