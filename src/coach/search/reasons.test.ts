// Each kind of reason is held to the readable rules.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ofSuit, suitOf, without } from '../../cards/card.ts';
import { pick, seededRandom } from '../../cards/random.ts';
import { dealRequest } from '../../engine/match.ts';
import { playInTurn, randomDeal } from '../../engine/testing/playing.ts';
import { finishedTricks, openTrick, strengthOf, winningPlay } from '../../engine/trick.ts';
import { expertOf } from '../../games/bots/bundled.ts';
import { heartsDeal } from '../../games/hearts/rules/testing/hands.ts';
import { GAME_IDS, GAMES } from '../../games/list.ts';
import { decode } from '../../search/codes.ts';
import { Position } from '../../search/position.ts';
import { LANGUAGES } from '../../words/language.ts';
import { explain } from '../explain.ts';
import { hintFor } from './hint.ts';
import { factOf, findingOf } from './reasons.ts';
import { Survey, Tally } from './survey.ts';

const { play } = Position.prototype;
const { add } = Tally.prototype;
const HURRY = { outOfTime: () => true };

afterEach(() => {
  Position.prototype.play = play;
  vi.restoreAllMocks();
});

function* decisionsIn(id, deals) {
  const game = GAMES[id];
  for (let seed = 0; seed < deals; seed++) {
    const { states, last } = randomDeal(game, `reasons${seed}`);
    for (const deal of states.slice(0, -1).filter((each) => !game.isDecided(each))) {
      yield { game, deal, last, request: dealRequest(game, deal, game.toAct(deal)[0]) };
    }
  }
}

/** Tallies the choices, and notes the cards of every playout on the side. */
function overhear(survey) {
  const playouts = new Map();
  let plays = [];
  Position.prototype.play = function (code) {
    plays.push({ seat: this.turn, card: decode(code, survey.ranking) });
    play.call(this, code);
  };
  const adding = vi.spyOn(Tally.prototype, 'add').mockImplementation(function (...counted) {
    playouts.set(this, [...(playouts.get(this) ?? []), [...survey.request.plays, ...plays]]);
    plays = [];
    add.apply(this, counted);
  });
  const tallies = survey.tally(survey.choices(), 0);
  Position.prototype.play = play;
  adding.mockRestore();
  return { tallies, playouts };
}

/** What each sentence claims of one playout. */
function claimsOf({ game, last, request }, plays) {
  const { seat } = request;
  const ranking = game.ranking(request);
  const tricks = finishedTricks(plays, game.seats, ranking);
  const won = tricks.filter(({ winner }) => winner === seat);
  const taken = won.flatMap((trick) => trick.plays.map(({ card }) => card));
  const thisTrick = tricks[Math.floor(request.plays.length / game.seats)];
  const later = thisTrick.plays.slice((request.plays.length % game.seats) + 1);
  const isTrump = ({ card }) => suitOf(card) === ranking.trump;
  const { points, moon } = game.outcome({ ...last, plays });
  const aboveMean = points[seat] - points.reduce((a, b) => a + b) / game.seats;
  return {
    'takes-queen': taken.includes('QS'),
    'takes-jack': taken.includes('JD'),
    'shoots-moon': moon === seat,
    'suffers-moon': moon !== null && moon !== seat,
    'takes-trick': request.ask === 'play' && thisTrick.winner === seat,
    'is-trumped': request.ask === 'play' && !isTrump(thisTrick.plays[0]) && later.some(isTrump),
    scores: points[seat] > 0,
    hearts: ofSuit(taken, 'H').length,
    tricks: won.length,
    lead: game.lowestWins ? -aboveMean : aboveMean,
  };
}

function expectSentences(reason, choice, id) {
  for (const language of LANGUAGES) {
    expect(explain(reason, choice, id, language)).toMatch(/^\p{Lu}((?!undefined|NaN).)+\.$/u);
  }
}

const FINDINGS = {
  hearts: ['hearts', 'lead', 'shoots-moon', 'suffers-moon', 'takes-jack', 'takes-queen'],
  sproyte: ['is-trumped', 'lead', 'scores', 'takes-trick', 'tricks'],
};
const FACTS = {
  hearts: ['ducks', 'empties-suit', 'sheds-dreaded'],
  sproyte: ['ducks', 'empties-suit', 'sure-trick'],
};

describe.each(GAME_IDS)('in %s', (id) => {
  it('a measured reason gives what happened in the playouts', () => {
    const seen = new Set();
    for (const decision of decisionsIn(id, 20)) {
      if (seen.size === FINDINGS[id].length) break;
      if (decision.request.legal.length === 1) continue;
      const { tallies, playouts } = overhear(new Survey(expertOf(id), decision.request, 0));
      const [best, ...rivals] = tallies.toSorted((a, b) => b.lead - a.lead);
      for (const rival of rivals.filter(({ lead }) => lead < best.lead)) {
        const finding = findingOf(best, rival);
        const recount = (tally) => {
          const claims = playouts.get(tally).map((plays) => claimsOf(decision, plays)[finding.of]);
          return claims.reduce((sum, claim) => sum + Number(claim), 0) / claims.length;
        };
        expect(finding.best).toBeCloseTo(recount(best), 9);
        expect(finding.other).toBeCloseTo(recount(rival), 9);
        expectSentences(finding, best.choice, id);
        seen.add(finding.of);
      }
    }
    expect([...seen].sort()).toEqual(FINDINGS[id]);
  });

  it('a fact holds however the trick goes on', () => {
    const random = seededRandom('facts');
    const seen = new Set();
    for (const { game, deal, request } of decisionsIn(id, 8)) {
      const survey = new Survey(expertOf(id), request, 0);
      for (const choice of survey.choices()) {
        const fact = factOf(survey, choice);
        if (!fact) continue;
        seen.add(fact.kind);
        expectSentences(fact, choice, id);
        if (fact.kind === 'empties-suit') {
          expect(ofSuit(request.hand, fact.suit)).not.toEqual([]);
          expect(ofSuit(without(request.hand, choice.cards), fact.suit)).toEqual([]);
          continue;
        }
        let after = playInTurn(game, deal, [choice.card]);
        while (after.plays.length % game.seats !== 0) {
          const { legal } = dealRequest(game, after, game.toAct(after)[0]);
          after = playInTurn(game, after, [pick(legal, random)]);
        }
        const trick = finishedTricks(after.plays, game.seats, survey.ranking).at(-1);
        expect(trick.winner === request.seat).toBe(fact.kind === 'sure-trick');
        if (fact.kind === 'sheds-dreaded') expect(choice.card).toBe('QS');
        if (fact.kind !== 'ducks') continue;
        const [own, other] = [choice.card, fact.under].map((c) => strengthOf(c, survey.ranking));
        expect(trick.plays.map(({ card }) => card)).toContain(fact.under);
        expect(own).toBeLessThan(other);
      }
    }
    expect([...seen].sort()).toEqual(FACTS[id]);
  });

  it('cards that count as one cannot be told apart by any card still to come', () => {
    let pairs = 0;
    for (const { game, deal, request } of decisionsIn(id, 8)) {
      if (request.ask !== 'play') continue;
      const survey = new Survey(expertOf(id), request, 0);
      const { ranking } = survey;
      const trick = openTrick(request.plays, game.seats);
      const winning = trick.length > 0 ? [winningPlay(trick, ranking).card] : [];
      const rivals = [...without(deal.hands.flat(), request.hand), ...winning];
      for (const card of request.legal) {
        const lowest = survey.lowestAlike(card);
        if (lowest === card) continue;
        pairs++;
        const beatenBy = (own) =>
          ofSuit(rivals, suitOf(own)).filter(
            (c) => strengthOf(c, ranking) > strengthOf(own, ranking),
          );
        expect([suitOf(lowest), beatenBy(lowest)]).toEqual([suitOf(card), beatenBy(card)]);
        const scored =
          id === 'hearts' ? ['QS', ...(request.rules.jackOfDiamonds ? ['JD'] : [])] : [];
        expect(without([card, lowest], scored)).toHaveLength(2);
      }
    }
    expect(pairs).toBeGreaterThan(100);
  });

  it('a hint lists each legal card once, and says rightly when there is no real choice', () => {
    const seen = new Set();
    for (const { request } of decisionsIn(id, 2)) {
      if (request.ask !== 'play') continue;
      const { alternatives, reason } = hintFor(expertOf(id), request, HURRY);
      const [best] = alternatives;
      const listed = alternatives.flatMap(({ choice, alike }) => [choice.card, ...alike]);
      expect(listed.toSorted()).toEqual(request.legal.toSorted());
      expect(best).toMatchObject({ loss: 0, clearlyWorse: false });
      expect(reason.kind === 'only-card').toBe(request.legal.length === 1);
      if (reason.kind === 'all-alike') expect(alternatives).toHaveLength(1);
      const hasWorse = alternatives.some(({ clearlyWorse }) => clearlyWorse);
      if (reason.kind === 'even') expect(hasWorse).toBe(false);
      if ('rival' in reason) expect(hasWorse).toBe(true);
      expectSentences(reason, best.choice, id);
      seen.add(reason.kind);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['only-card', 'all-alike', 'even']));
  });
});

it('opens with the two of clubs, also from a hand that is sure of the moon', () => {
  const deal = heartsDeal(['AC KC QC JC TC 9C 8C 2C AS KS QS JS TS', '', '', '']);
  const hint = hintFor(expertOf('hearts'), dealRequest(GAMES.hearts, deal, 0), HURRY);
  expect(hint).toMatchObject({
    alternatives: [{ choice: { card: '2C' } }],
    reason: { kind: 'only-card' },
  });
});

it('words a chance in tenths, best choice first', () => {
  const reason = {
    kind: 'chance',
    of: 'takes-queen',
    rival: { card: 'KS' },
    best: 0.02,
    other: 0.41,
  };
  expect(explain(reason, { card: '4S' }, 'hearts', 'en')).toBe(
    'If you play the 4 of spades, you get the queen of spades almost never; ' +
      'if you play the king of spades, it happens 4 times in 10.',
  );
});

it('claims nothing of the passes that were not tried', () => {
  expect(explain({ kind: 'even' }, { cards: ['QS', 'KS', 'AS'] }, 'hearts', 'en')).toBe(
    'None of the other choices that were tried is clearly better or worse.',
  );
});
