import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PACK, sortCards, without } from '../cards/card.ts';
import { pick, seededRandom, shuffled } from '../cards/random.ts';
import { coachOf } from '../coach/games.ts';
import * as matches from '../engine/match.ts';
import { unwrap } from '../engine/refusal.ts';
import { randomChoice, randomDeal, randomRules, viaJson } from '../engine/testing/playing.ts';
import { chooseMove, expertGameOf, weightsOf } from './bots/bundled.ts';
import { readRequest, recordOf, replayRecord } from './formats.ts';
import { GAME_IDS, GAMES } from './list.ts';

/** What each game keeps outside hands and tricks, and which of all its cards a seat has seen. */
const CARDS_OF = {
  hearts: {
    aside: ({ passes }) => (passes.includes(null) ? passes.flatMap((pass) => pass ?? []) : []),
    seen: ({ passes }, seat) => passes[seat] ?? [],
  },
  sproyte: {
    aside({ setup, exchanges }) {
      const discards = exchanges.flatMap((exchange) => exchange.discards);
      return [...discards, ...setup.stock.slice(discards.length)];
    },
    seen: ({ exchanges }, seat) => exchanges.find((each) => each.seat === seat)?.discards ?? [],
  },
};

const NOTHING_SWAPPED = { aside: ({ setup }) => without(PACK, setup.hands.flat()), seen: () => [] };

function forSeeds(numRuns, check) {
  fc.assert(fc.property(fc.integer(), check), { seed: 1, numRuns });
}

/** The same deal with the given cards changed about wherever they lie. The cut is only a sign. */
function redealt(deal, hidden, random) {
  const others = shuffled(hidden, random);
  return JSON.parse(JSON.stringify(deal), (key, value) => {
    return key !== 'cut' && hidden.includes(value) ? others[hidden.indexOf(value)] : value;
  });
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = GAMES[id];
  const { aside, seen } = CARDS_OF[id] ?? NOTHING_SWAPPED;
  const played = (deal) => deal.plays.map(({ card }) => card);

  it('has the optional parts that its description says it has', () => {
    const has = (part) => {
      try {
        return Boolean(part(id));
      } catch {
        return false;
      }
    };
    expect([has(expertGameOf), has(weightsOf), has(coachOf)]).toEqual([
      game.hasExpert,
      game.hasExpert,
      game.hasCoach,
    ]);
    expect(game.hasCoach && !game.hasExpert).toBe(false);
  });

  it('has bots that answer each request with a legal move', () => {
    for (const deal of randomDeal(game, 1).states.slice(0, -1)) {
      const request = matches.dealRequest(game, deal, game.toAct(deal)[0]);
      const move = chooseMove('medium', request, seededRandom(1));
      expect(game.apply(deal, { ...move, seat: request.seat }).ok).toBe(true);
    }
  });

  it('neither loses nor gains a card', () => {
    forSeeds(40, (seed) => {
      for (const deal of randomDeal(game, seed).states) {
        expect(sortCards([...deal.hands.flat(), ...played(deal), ...aside(deal)])).toEqual(PACK);
      }
    });
  });

  it('ends every match, with winners who hold the best total', () => {
    forSeeds(40, (seed) => {
      const random = seededRandom(seed);
      let match = matches.startMatch(game, randomRules(game, random));
      while (matches.winnersOf(match) === null) {
        if (matches.needsDeal(match)) {
          expect(match.deals.length).toBeLessThan(100);
          match = matches.beginDeal(match, matches.shuffleNext(match, random));
        }
        const seat = pick(matches.seatsToAct(match), random);
        const choice = randomChoice(matches.matchRequest(match, seat), random);
        match = unwrap(matches.applyAction(match, { ...choice, seat }));
      }
      const totals = matches.totalsOf(match);
      const best = game.lowestWins ? Math.min(...totals) : Math.max(...totals);
      const winners = matches.winnersOf(match);
      expect(winners).toEqual([...totals.keys()].filter((seat) => totals[seat] === best));
      if (match.rules.tie === 'play-on') expect(winners).toHaveLength(1);
      expect(matches.applyAction(match, { seat: 0, card: '2C' }).error.code).toBe('not-your-turn');
    });
  });

  it('accepts exactly the legal cards, and changes nothing when it refuses', () => {
    forSeeds(8, (seed) => {
      for (const deal of randomDeal(game, seed).states) {
        const before = JSON.stringify(deal);
        for (const seat of deal.hands.keys()) {
          const turn = game.toAct(deal).includes(seat) ? game.turn(game.view(deal, seat)) : null;
          const accepted = PACK.filter((card) => game.apply(deal, { seat, card }).ok);
          expect(accepted).toEqual(turn?.ask === 'play' ? turn.legal : []);
          expect(game.apply(deal, { seat, cards: PACK }).ok).toBe(false);
        }
        expect(JSON.stringify(deal)).toBe(before);
      }
    });
  });

  it('replays a record to the same state', () => {
    forSeeds(60, (seed) => {
      const { last } = randomDeal(game, seed);
      const replayed = unwrap(replayRecord(viaJson(recordOf(id, last))));
      expect(replayed.deal).toEqual(last);
      expect(replayed.outcome).toEqual(game.outcome(last));
    });
  });

  it('gives a seat the same view when the cards hidden from it are redealt', () => {
    forSeeds(15, (seed) => {
      const random = seededRandom(seed, 'redeal');
      for (const deal of randomDeal(game, seed).states) {
        for (const [seat, hand] of deal.hands.entries()) {
          const hidden = without(PACK, [...hand, ...played(deal), ...seen(deal, seat)]);
          const other = redealt(deal, hidden, random);
          if (deal.hands.some((other, at) => at !== seat && other.length > 2))
            expect(other).not.toEqual(deal);
          expect(game.view(other, seat)).toEqual(game.view(deal, seat));
        }
      }
    });
  });

  it('reads every request of a real deal back as it was', () => {
    forSeeds(40, (seed) => {
      for (const deal of randomDeal(game, seed).states) {
        for (const seat of game.toAct(deal)) {
          const request = matches.dealRequest(game, deal, seat);
          expect(readRequest(viaJson(request))).toEqual({ ok: true, value: request });
        }
      }
    });
  });

  it('refuses without throwing, whatever stands in a field of a record or a request', () => {
    const { states, last } = randomDeal(game, 1);
    const request = matches.dealRequest(game, states.at(-7), game.toAct(states.at(-7))[0]);
    const readers = [
      [replayRecord, recordOf(id, last), 'bad-record'],
      [readRequest, request, 'bad-request'],
    ];
    for (const [read, sample, code] of readers) {
      const damage = fc.property(
        fc.constantFrom(...Object.keys(sample)),
        fc.jsonValue(),
        (k, v) => {
          const result = read({ ...sample, [k]: v });
          if (!result.ok && k !== 'dealer') expect(result.error.code).toBe(code);
          if (['game', 'hands', 'hand'].includes(k)) expect(result.ok).toBe(false);
        },
      );
      fc.assert(damage, { seed: 1, numRuns: 500 });
    }
  });
});
