// Checked by hand, as the first screen lists pads and should not carry a library of schemas.

import { parseRules } from '../../engine/options.ts';
import { unwrap } from '../../engine/refusal.ts';
import type { Marks } from '../../games/common/description.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { isDay } from '../day.ts';
import { type DealDraft, type PadDeal, padRulesOf, scoreDeal } from './deal.ts';
import type { Pad } from './pad.ts';
import type { MemberIds } from './roster.ts';

export const PAD_VERSION = 2;

function isUpTo(most: number, value: unknown): boolean {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
}

/** Version 1 had the marks of all games beside the counts, and not under `marks`. */
function ownFields(game: GameId, deal: PadDeal): PadDeal {
  const told: Marks = deal.marks ?? deal;
  const marks = Object.keys(padRulesOf(game).marks).map((name) => [name, told[name]]);
  const { counts, out } = deal;
  return { counts, marks: Object.fromEntries(marks), ...(out !== undefined && { out }) };
}

function isSound({ game, players, deals, next, correction, ...pad }: Pad): boolean {
  const { whole, marks, sitsOut, players: sizes } = padRulesOf(game);
  const isSeat = (value: unknown): boolean => isUpTo(players.length - 1, value);
  const isMark = ([name, value]: [string, unknown]): boolean =>
    value === null ||
    (marks[name] === 'seat' ? isSeat(value) : !!marks[name]?.includes(`${value}`));
  const hasSitter = sitsOut?.(0, players.length) !== undefined;
  const isIdList = (ids: MemberIds): boolean =>
    ids.length === players.length && ids.every((id) => id === null || Number.isInteger(id));
  const isDeal = (deal: PadDeal): boolean =>
    deal.counts.length === players.length &&
    (deal.out === undefined ? !hasSitter : hasSitter && deal.counts[deal.out] === 0) &&
    deal.counts.every((count) => count === null || isUpTo(whole, count)) &&
    Object.entries(deal.marks).every(isMark);
  return (
    sizes.includes(players.length) &&
    Object.values(pad.memberIds).every(isIdList) &&
    players.every((name) => typeof name === 'string') &&
    isSeat(pad.firstDealer) &&
    isDay(pad.date) &&
    (pad.club === null || typeof pad.club === 'string') &&
    Number.isFinite(pad.startedAt) &&
    Number.isInteger(pad.revision ?? 0) &&
    deals.every((deal) => isDeal(deal) && scoreDeal({ ...pad, game }, deal).line) &&
    [next, correction?.draft ?? next].every((draft) => isDeal(draft) && isSeat(draft.asked)) &&
    (correction === null || isUpTo(deals.length - 1, correction.index))
  );
}

/** A pad as it was stored, or null if it is damaged. */
export function readPad(stored: unknown): Pad | null {
  try {
    const { game, rules, deals, next, correction, memberIds = {} } = stored as Pad;
    const draft = (told: DealDraft): DealDraft => ({ ...ownFields(game, told), asked: told.asked });
    const pad = {
      ...(stored as Pad),
      rules: unwrap(parseRules(GAMES[game].options, rules, 'refuse')) as Pad['rules'],
      memberIds,
      deals: deals.map((deal) => ownFields(game, deal)),
      next: draft(next),
      correction: correction && { ...correction, draft: draft(correction.draft) },
    };
    return isSound(pad) ? pad : null;
  } catch {
    return null;
  }
}
