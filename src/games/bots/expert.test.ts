// The expert, held to the readable rules.
import { describe, expect, it } from 'vitest';
import { cards, PACK, suitOf, without } from '../../cards/card.ts';
import { pick, seededRandom, shuffled } from '../../cards/random.ts';
import { dealRequest } from '../../engine/match.ts';
import { unwrap } from '../../engine/refusal.ts';
import { playInTurn, randomDeal, randomRules } from '../../engine/testing/playing.ts';
import { MOST_MOVES } from '../../net/frame.ts';
import { unpack } from '../../net/weights.ts';
import { decode, encode } from '../../search/codes.ts';
import { Dice } from '../../search/dice.ts';
import { weighOdds } from '../../search/expert/belief.ts';
import { notOutdone } from '../../search/expert/endgame.ts';
import { STOP } from '../../search/expert/playout.ts';
import { Policy } from '../../search/expert/policy.ts';
import { dealGoal } from '../../search/goal.ts';
import { Layouts } from '../../search/layouts.ts';
import { Odds } from '../../search/odds.ts';
import { shortOfTime } from '../../search/testing/patience.ts';
import { heartsRules } from '../hearts/rules/testing/hands.ts';
import { GAME_IDS, GAMES } from '../list.ts';
import { chooseMove, expertGameOf, weightsOf } from './bundled.ts';

const { hearts } = GAMES;

const requestIn = (game, deal) => dealRequest(game, deal, game.toAct(deal)[0]);

/** The stock in the order that has the rules deal what the playout's dealer draws from the bottom. */
function stockAsDrawn(stock, counts, dealer) {
  const byOthers = counts.reduce((sum, count) => sum + count) - counts[dealer];
  return [...stock.slice(0, byOthers), ...stock.slice(byOthers).reverse()];
}

describe.each(GAME_IDS)('in %s', (id) => {
  const game = GAMES[id];

  /** Plays random moves in a playout and by the rules, and shows both to `watch` before each card. */
  function playBothWays(dice, watch = () => {}) {
    const moves = new Int32Array(MOST_MOVES);
    const rules = randomRules(game, dice);
    let setup = game.shuffle(null, dice);
    for (let later = dice.below(3); later > 0; later--) setup = game.shuffle(setup, dice);
    const request = requestIn(game, game.start(rules, setup));
    const cardOf = (code) => decode(code, game.ranking(request));
    const playout = expertGameOf(id).dealtAround(request, dice);
    const hands = setup.hands.map((_, seat) => playout.position.handOf(seat).map(cardOf));
    const anyMove = () => pick([...moves.subarray(0, playout.listMoves(moves))], dice);

    const swaps = hands.map(() => []);
    while (playout.swapping) {
      const move = anyMove();
      if (move !== STOP) swaps[playout.position.turn].push(cardOf(move));
      playout.make(move);
    }
    const stock = playout.stock && stockAsDrawn([...playout.stock], playout.counts, setup.dealer);
    let deal = game.start(rules, { ...setup, hands, stock: stock?.map(cardOf) });
    while (requestIn(game, deal).ask !== 'play') {
      const [seat] = game.toAct(deal);
      deal = unwrap(game.apply(deal, { seat, cards: swaps[seat] }));
    }
    while (!playout.isOver()) {
      const move = anyMove();
      watch(playout, requestIn(game, deal));
      deal = unwrap(game.apply(deal, { seat: playout.position.turn, card: cardOf(move) }));
      playout.make(move);
    }
    return { playout, deal };
  }

  it('the nets are told the same in a playout with all its cards as by the request alone', () => {
    const dice = new Dice(seededRandom('features'));
    const policy = new Policy(unpack(weightsOf(id).policy));
    const belief = unpack(weightsOf(id).belief);
    const scoresIn = (playout) => {
      const count = playout.listMoves(policy.moves);
      policy.score(playout, count);
      return Array.from({ length: count }, (_, move) => policy.net.scoreOf(move));
    };
    const guessesFrom = (evidence) => {
      const odds = new Odds();
      weighOdds(odds, belief, evidence);
      return JSON.stringify(odds);
    };
    for (let count = 0; count < 8; count++) {
      playBothWays(dice, (playout, request) => {
        const evidence = expertGameOf(id).evidenceOf(request);
        expect(scoresIn(playout)).toEqual(scoresIn(evidence.playout));
        expect(guessesFrom({ ...evidence, playout })).toBe(guessesFrom(evidence));
      });
    }
  });

  it('a playout of small moves keeps the rules, and ends with their points', () => {
    const dice = new Dice(seededRandom('playout'));
    for (let count = 0; count < 100; count++) {
      let { playout, deal } = playBothWays(dice);
      while (game.toAct(deal).length > 0) {
        deal = playInTurn(game, deal, [requestIn(game, deal).legal[0]]);
      }
      const points = new Float64Array(game.seats);
      playout.scoreInto(points);
      expect([...points]).toEqual(game.outcome(deal).points);
    }
  });

  /** The seat's lead at the end, at best and at worst, however anyone plays on. */
  function rangeOf(deal, seat) {
    if (game.toAct(deal).length === 0) {
      const { points } = game.outcome(deal);
      const lead = points.length * points[seat] - points.reduce((sum, each) => sum + each);
      return game.lowestWins ? [-lead, -lead] : [lead, lead];
    }
    const { legal } = requestIn(game, deal);
    const ends = legal.flatMap((card) => rangeOf(playInTurn(game, deal, [card]), seat));
    return [Math.min(...ends), Math.max(...ends)];
  }

  function* subsets(list, size) {
    if (size === 0) yield [];
    for (const [index, card] of size === 0 ? [] : list.entries()) {
      for (const rest of subsets(list.slice(index + 1), size - 1)) yield [card, ...rest];
    }
  }

  function* handsFrom(hidden, sizes, mayHold, seat = 0) {
    if (seat === sizes.length) return yield [];
    const allowed = hidden.filter((card) => mayHold(seat, card));
    for (const hand of subsets(allowed, sizes[seat])) {
      for (const rest of handsFrom(without(hidden, hand), sizes, mayHold, seat + 1)) {
        yield [hand, ...rest];
      }
    }
  }

  /** Every way that the other hands could be, by the seat's pass and the suits not followed. */
  function layoutsOf(deal, seat) {
    const { plays } = deal;
    const isVoid = (other, suit) =>
      plays.some((play, index) => {
        const led = suitOf(plays[index - (index % game.seats)].card);
        return play.seat === other && led === suit && suitOf(play.card) !== led;
      });
    const { hand, discards, passed } = game.view(deal, seat);
    const mayHold = (other, card) =>
      passed?.includes(card) ? deal.hands[other].includes(card) : !isVoid(other, suitOf(card));
    const hidden = without(PACK, [...hand, ...(discards ?? []), ...plays.map(({ card }) => card)]);
    const sizes = deal.hands.map((hand, each) => (each === seat ? 0 : hand.length));
    const layouts = handsFrom(hidden, sizes, mayHold);
    return [...layouts].map((hands) => ({ ...deal, hands: hands.with(seat, deal.hands[seat]) }));
  }

  /** Asked of the solver itself, as the net and the playouts seldom leave it anything to mend. */
  function keptBySolver(request) {
    const ranking = game.ranking(request);
    const { playout: known, holders, odds } = expertGameOf(id).evidenceOf(request);
    const layouts = new Layouts(known.position, holders, odds);
    const goals = Array.from({ length: game.seats }, (_, seat) =>
      dealGoal(seat, expertGameOf(id).sign),
    );
    const legal = request.legal.map((card) => encode(card, ranking));
    const kept = notOutdone({ known, layouts, goals, dice: new Dice(seededRandom(1)) }, legal);
    return kept.map((code) => decode(code, ranking));
  }

  it('it never plays a card in the last two tricks that is worse wherever the cards lie', () => {
    let cases = 0;
    for (let seed = 0; cases < 15; seed++) {
      const deal = randomDeal(game, seed).states.at(-game.seats - 2 - (seed % 2));
      const request = requestIn(game, deal);
      if (request.legal.length < 2 || game.isDecided(deal)) continue;
      const { card } = chooseMove('expert', request, seededRandom(seed));
      const [other] = without(request.legal, [card]);
      const ranges = layoutsOf(deal, request.seat).map((layout) =>
        [card, other].map((each) => rangeOf(playInTurn(game, layout, [each]), request.seat)),
      );
      const outdoes = (better, worse) =>
        ranges.every((pair) => pair[better][0] >= pair[worse][1]) &&
        ranges.some((pair) => pair[better][0] > pair[worse][1]);
      expect(outdoes(1, 0), `seed ${seed}`).toBe(false);
      if (!outdoes(0, 1)) continue;
      expect(keptBySolver(request), `seed ${seed}`).toEqual([card]);
      cases++;
    }
  });
});

it('finishes a moon that is sure, against any play and with no time to search', () => {
  const random = seededRandom('sure');
  for (let count = 0; count < 20; count++) {
    const hand = cards('AC KC QC JC TC 9C 8C 3C AS KS QS AH KH');
    const rest = shuffled(without(PACK, hand), random);
    const hands = [hand, rest.splice(0, 13), rest.splice(0, 13), rest];
    let deal = hearts.start(heartsRules(), { pass: 'none', hands });
    while (hearts.toAct(deal).length > 0) {
      const request = requestIn(hearts, deal);
      const own = () => chooseMove('expert', request, random, shortOfTime(0)).card;
      const fixed = deal.plays.length < 4 && request.seat === 0 ? 'AC' : null;
      const card = fixed ?? (request.seat === 0 ? own() : pick(request.legal, random));
      deal = playInTurn(hearts, deal, [card]);
    }
    expect(hearts.outcome(deal).moon).toBe(0);
  }
});
