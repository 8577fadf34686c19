// Reads how each player did in one row.
import { cleanName } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { headingOf, rankOf, totalOf } from '../lists/headings.ts';
import { numberIn, saysAbsent, saysNo, saysYes } from '../roles/numbers.ts';
import { cellAt, type Layout, type SeatColumns } from './layout.ts';

export interface SeatScore {
  readonly name: string;
  readonly score: number | null;
  readonly hasWon: boolean;
}

type Outcome = Omit<SeatScore, 'name'> | 'absent' | 'faulty';

const FAILED_SUM = /^\s*-?(?:nan|inf(?:inity)?)\s*$/i;

/** Any word will do for a player who was away, but one letter may be a mistyped digit. */
function isWordForAbsent(cell: string): boolean {
  const isWord = /^[^\d#]{2,30}$/.test(cell) && /\p{L}/u.test(cell) && !FAILED_SUM.test(cell);
  const kind = isWord ? headingOf(cell).role : null;
  return saysAbsent(cell) || (isWord && kind !== 'won' && kind !== 'winner' && !saysYes(cell));
}

function outcomeIn(row: Row, seat: SeatColumns, findings: Findings): Outcome {
  const points = cellAt(row, seat.points ?? seat.total);
  const place = cellAt(row, seat.place);
  const won = cellAt(row, seat.won);
  if (!points && !place && !won && typeof seat.name === 'string') return 'absent';
  const score = points ? totalOf(points) : null;
  const rank = place ? (rankOf(place) ?? numberIn(place)) : null;
  const isBadScore = points !== '' && (score === null || Math.abs(score) > LIMITS.points);
  const unread = (isBadScore && points) || (Number.isNaN(rank) && place);
  if (unread && !isWordForAbsent(unread)) {
    findings.object('bad-total', row, unread);
    return 'faulty';
  }
  if (unread || saysAbsent(won) || rank === 0 || (score === 0 && seat.zeroIsAbsent)) {
    const isMark = !unread && saysYes(won);
    if (!isMark) findings.assume('absent', unread || won || '0');
    if (!isMark) return 'absent';
  }
  if (won && !saysYes(won) && !saysNo(won)) {
    findings.object('unclear-won', row, won);
    return 'faulty';
  }
  return { score, hasWon: seat.won === undefined ? rank === 1 : saysYes(won) };
}

/** Those who took part. Null, with the problem reported, if a cell cannot be read. */
export function seatScoresIn(row: Row, { seats }: Layout, findings: Findings): SeatScore[] | null {
  const scores: SeatScore[] = [];
  for (const seat of seats) {
    const name = typeof seat.name === 'string' ? seat.name : cleanName(row.cells[seat.name] ?? '');
    const outcome = outcomeIn(row, seat, findings);
    if (outcome === 'faulty') return null;
    if (outcome === 'absent') continue;
    if (name) {
      scores.push({ name, score: outcome.score, hasWon: outcome.hasWon });
    } else if (outcome.score !== null || outcome.hasWon) {
      findings.object('no-player-names', row);
      return null;
    }
  }
  return scores;
}
