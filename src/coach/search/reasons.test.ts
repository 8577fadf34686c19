// Each kind of reason is held to the readable rules.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ofSuit, suitOf, without } from '../../cards/card.ts';
import { pick, seededRandom } from '../../cards/random.ts';
import { dealRequest } from '../../engine/match.ts';
import { playInTurn } from '../../engine/testing/playing.ts';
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
import { Survey } from './survey.ts';
import { decisionsIn, HASTY } from './testing/decisions.ts';

const { play } = Position.prototype;

afterEach(() => {
  Position.prototype.play = play;
});

/** Tallies the choices, and notes the cards of every playout on the side. */
function overhear(survey) {
  const { ranking } = survey.outlook;
  const lines = new Map();
  const { copyFrom } = Position.prototype;
  const playouts = [];
  const copying = vi.spyOn(Position.prototype, 'copyFrom').mockImplementation(function (other) {
    lines.set(this, []);
    copyFrom.call(this, other);
  });
  Position.prototype.play = function (code) {
    const line = lines.get(this);
    if (line.length === 0) playouts.push(line);
    line.push({ seat: this.turn, card: decode(code, ranking) });
    play.call(this, code);
  };
  const choices = survey.prospects().map(({ choice }) => choice);
  const tallies = survey.tally(choices, { budget: 0 });
  Position.prototype.play = play;
  copying.mockRestore();
  const playoutsOf = (tally) =>
    playouts
      .filter((_, index) => tallies[index % tallies.length] === tally)
      .map((plays) => [...survey.request.plays, ...plays]);
  return { tallies, playoutsOf };
}

/** What each sentence claims of one playout. */
function claimsOf({ game, last, request }, plays) {
  const { seat } = request;
  const ranking = game.ranking(request);
  const tricks = finishedTricks(plays, game.seats, ranking);
  const won = tricks.filter(({ winner }) => winner === seat);
  const taken = won.flatMap((trick) => trick.plays.map(({ card }) => card));
  const thisTrick = tricks[Math.floor(request.plays.length / game.seats)];
  const { points, moon } = game.outcome({ ...last, plays });
  const aboveMean = points[seat] - points.reduce((a, b) => a + b) / game.seats;
  return {
    'pays-queen': taken.includes('QS') && moon !== seat,
    'takes-jack': taken.includes('JD'),
    'shoots-moon': moon === seat,
    'suffers-moon': moon !== null && moon !== seat,
    'takes-trick': request.ask === 'play' && thisTrick.winner === seat,
    'pays-hearts': moon === seat ? 0 : ofSuit(taken, 'H').length,
    'others-points': points.reduce((a, b) => a + b) - points[seat],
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
  hearts: ['lead', 'pays-hearts', 'pays-queen', 'shoots-moon', 'suffers-moon', 'takes-jack'],
  sproyte: ['lead', 'others-points', 'takes-trick', 'tricks'],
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
      const survey = new Survey(expertOf(id), decision.request);
      const { tallies, playoutsOf } = overhear(survey);
      const leadIn = (tally) => tally.meanOf(survey.lead);
      const [best, ...rivals] = tallies.toSorted((a, b) => leadIn(b) - leadIn(a));
      for (const rival of rivals.filter((each) => leadIn(each) < leadIn(best))) {
        const finding = findingOf(survey, best, rival);
        const recount = (tally) => {
          const claims = playoutsOf(tally).map((plays) => claimsOf(decision, plays)[finding.of]);
          return claims.reduce((sum, claim) => sum + Number(claim), 0) / claims.length;
        };
        expect(finding.best).toBeCloseTo(recount(best), 9);
        expect(finding.other).toBeCloseTo(recount(rival), 9);
        for (const side of finding.certain) expect([0, 1]).toContain(finding[side]);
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
      const survey = new Survey(expertOf(id), request);
      for (const { choice } of survey.prospects()) {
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
        const trick = finishedTricks(after.plays, game.seats, survey.outlook.ranking).at(-1);
        expect(trick.winner === request.seat).toBe(fact.kind === 'sure-trick');
        if (fact.kind === 'sheds-dreaded') expect(choice.card).toBe('QS');
        if (fact.kind !== 'ducks') continue;
        const [own, other] = [choice.card, fact.under].map((c) =>
          strengthOf(c, survey.outlook.ranking),
        );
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
      const survey = new Survey(expertOf(id), request);
      const { ranking } = survey.outlook;
      const trick = openTrick(request.plays, game.seats);
      const winning = trick.length > 0 ? [winningPlay(trick, ranking).card] : [];
      const rivals = [...without(deal.hands.flat(), request.hand), ...winning];
      for (const card of request.legal) {
        const lowest = survey.alike(card)[0];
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
      const { alternatives, reason, idea } = hintFor(expertOf(id), request, HASTY);
      const [best] = alternatives;
      const listed = alternatives.flatMap(({ choice, alike }) => [choice.card, ...alike]);
      expect(listed.toSorted()).toEqual(request.legal.toSorted());
      expect(best).toMatchObject({ clearlyWorse: false });
      expect(reason.kind === 'only-card').toBe(request.legal.length === 1);
      if (reason.kind === 'all-alike') expect(alternatives).toHaveLength(1);
      const hasWorse = alternatives.some(({ clearlyWorse }) => clearlyWorse);
      if (reason.kind === 'even') expect(hasWorse).toBe(false);
      if ('rival' in reason && idea?.code !== 'go-for-moon') expect(hasWorse).toBe(true);
      expectSentences(reason, best.choice, id);
      seen.add(reason.kind);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['only-card', 'all-alike', 'even']));
  });
});

it('opens with the two of clubs, also from a hand that is sure of the moon', () => {
  const deal = heartsDeal(['AC KC QC JC TC 9C 8C 2C AS KS QS JS TS', '', '', '']);
  const hint = hintFor(expertOf('hearts'), dealRequest(GAMES.hearts, deal, 0), HASTY);
  expect(hint).toMatchObject({
    alternatives: [{ choice: { card: '2C' } }],
    reason: { kind: 'only-card' },
  });
});
