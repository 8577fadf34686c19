import '../platform/testing/window.ts';
import { describe, expect, it, vi } from 'vitest';
import { cards } from '../../cards/card.ts';
import { pick, seededRandom, shuffled } from '../../cards/random.ts';
import { defaultRules } from '../../engine/options.ts';
import { finishedTricks } from '../../engine/trick.ts';
import { GAME_IDS, GAMES } from '../../games/list.ts';
import { claimingLead } from '../table/claim.ts';
import { webGame } from './list.ts';

vi.mock('../ui/cards/CardFace.tsx', () => ({}));

/** Further from the end, trying every defence takes too long. */
const MOST_CARDS = 3;

function leadOf(game, view) {
  return claimingLead(game, view, webGame(game.id).claimTerms(view));
}

/** Tries every card of the others, with the seat's own cards chosen by `ownCards`. */
function winsAll(game, deal, seat, ownCards) {
  const [next] = game.toAct(deal);
  const view = game.view(deal, next ?? seat);
  const last = finishedTricks(deal.plays, game.seats, game.ranking(view)).at(-1);
  if (last.winner !== seat) return false;
  if (next === undefined) return true;
  const choices = next === seat ? ownCards(view) : game.turn(view).legal;
  return choices.every(
    (card) => card && winsAll(game, game.apply(deal, { seat: next, card }).value, seat, ownCards),
  );
}

function* leadsNearTheEnd(game, seed) {
  const random = seededRandom('claims', seed);
  const rules = { ...defaultRules(game.options), aceLowInNullo: seed % 2 === 0 };
  let deal = game.start(rules, game.shuffle(null, random));
  for (let [seat] = game.toAct(deal); seat !== undefined; [seat] = game.toAct(deal)) {
    const view = game.view(deal, seat);
    const { ask, legal, limit } = game.turn(view);
    const isLead = deal.plays.length % game.seats === 0;
    if (isLead && view.hand.length <= MOST_CARDS && view.hand.length > 1) yield { deal, view };
    const swapped = { cards: shuffled(legal, random).slice(0, limit ?? 3) };
    const choice = ask === 'play' ? { card: pick(legal, random) } : swapped;
    deal = game.apply(deal, { seat, ...choice }).value;
  }
}

it.each(GAME_IDS)('a claim in %s wins every trick against every defence', (id) => {
  const game = GAMES[id];
  const claims = { wanted: 0, unwanted: 0 };
  for (let seed = 0; seed < 600; seed++) {
    for (const { deal, view } of leadsNearTheEnd(game, seed)) {
      if (!leadOf(game, view)) continue;
      expect(winsAll(game, deal, view.seat, (later) => [leadOf(game, later)])).toBe(true);
      const { wantsTricks } = webGame(id).claimTerms(view);
      claims[wantsTricks ? 'wanted' : 'unwanted']++;
      // Where tricks are bad, no order of play could have lost one.
      if (wantsTricks) continue;
      expect(winsAll(game, deal, view.seat, (later) => game.turn(later).legal)).toBe(true);
    }
  }
  expect(claims.unwanted).toBeGreaterThan(5);
  expect(claims.wanted).toBeGreaterThan(0);
});

describe('with all but a few cards out of play', () => {
  function lead(hand, unseen, cut, wantsTricks = true) {
    const game = GAMES.sproyte;
    const rules = defaultRules(game.options);
    const view = { game: game.id, rules, seat: 0, hand: cards(hand), plays: [], cut };
    const { hands, stock } = game.shuffle(null, seededRandom(1));
    const outOfPlay = [...hands.flat(), ...stock].filter((card) => !cards(unseen).includes(card));
    return claimingLead(game, view, { wantsTricks, outOfPlay });
  }

  it.each([
    ['a long suit that the tops exhaust', '2S KS AS', 'QS JS', 'KD', 'AS'],
    ['one card too many against it', '2S KS AS', 'QS JS 3S', 'KD', null],
    ['trumps that can be drawn first', 'AC AH KH', '2H 3H', '7H', 'AH'],
    ['a trump that cannot be drawn', 'AC KC AH', '2H 3H', '7H', null],
    ['a higher card that may be in a hand', 'KS AC', 'AS', 'KD', null],
  ])('%s', (_, hand, unseen, cut, expected) => {
    expect(lead(hand, unseen, cut)).toBe(expected);
  });

  it('does not offer tricks that a low lead could still lose, where they are bad', () => {
    expect(lead('2S KS AS', 'QS JS', '2D', false)).toBeNull();
    expect(lead('QS KS AS', '3S JS', '2D', false)).toBe('AS');
  });
});
