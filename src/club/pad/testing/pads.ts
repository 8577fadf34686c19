import { defaultRules } from '../../../engine/options.ts';
import { GAMES } from '../../../games/list.ts';
import { withMarks } from '../draft.ts';
import { changeDraft, saveDraft, startPad } from '../editing.ts';

const NAMES = ['Anna', 'Bo', 'Carl', 'Dorte', 'Erik'];

export function newPad(game, rules = {}, firstDealer = 0, seats = GAMES[game].seats) {
  const { options } = GAMES[game];
  const players = NAMES.slice(0, seats);
  const terms = { game, rules: { ...defaultRules(options), ...rules }, players, firstDealer };
  return startPad({ ...terms, club: null, memberIds: {} }, '2025-01-11', 0);
}

/** The draft with these counts and marks. */
export function told(draft, { counts = draft.counts, ...marks }) {
  return withMarks({ ...draft, counts }, marks);
}

/** Saves each as the next deal, or as the correction that is open. */
export function withDeals(pad, ...deals) {
  return deals.reduce(
    (before, deal) => saveDraft(changeDraft(before, (draft) => told(draft, deal))),
    pad,
  );
}
