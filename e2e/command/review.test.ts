import { describe, expect, it } from 'vitest';
import { suitOf } from '../../src/cards/card.ts';
import { dealRequest } from '../../src/engine/match.ts';
import { playInTurn, randomDeal, viaJson } from '../../src/engine/testing/playing.ts';
import { recordOf } from '../../src/games/formats.ts';
import { heartsDeal } from '../../src/games/hearts/rules/testing/hands.ts';
import { GAME_IDS, GAMES } from '../../src/games/list.ts';
import { jsonLines, run } from './testing/stikk.ts';

function review(records, flags) {
  const input = records.map((record) => JSON.stringify(record)).join('\n');
  return run(`review - ${flags}`, { input });
}

/** Plays the first legal card until the deal is over. */
function finished(game, start) {
  let deal = start;
  while (game.toAct(deal).length > 0) {
    deal = playInTurn(game, deal, [dealRequest(game, deal, game.toAct(deal)[0]).legal[0]]);
  }
  return deal;
}

/** The same deal for seat 0, with cards of one suit changing places between seats 1 and 2. */
function redealt(game, deal) {
  const known = JSON.stringify(game.view(deal, 0));
  const isHidden = (card) => card !== 'QS' && !known.includes(`"${card}"`);
  const [first, second] = [1, 2].map((seat) => deal.hands[seat].filter(isHidden));
  const places = {};
  for (const card of first) {
    const other = second.find((each) => suitOf(each) === suitOf(card) && !places[each]);
    if (other) Object.assign(places, { [card]: other, [other]: card });
  }
  expect(Object.keys(places).length).toBeGreaterThan(3);
  return JSON.parse(JSON.stringify(deal), (_, value) => places[value] ?? value);
}

describe.each(GAME_IDS)('in %s', (id) => {
  it('rates each decision, and the same when the hidden cards are redealt', () => {
    const game = GAMES[id];
    const midway = randomDeal(game, 'review').states.find(({ plays }) => plays.length === 20);
    const deals = [midway, redealt(game, midway)].map((deal) => finished(game, deal));
    const records = deals.map((deal, index) => ({ id: index, ...recordOf(id, deal) }));
    const { status, stdout } = review(records, '--seat 0 --json');
    const [one, other] = jsonLines(stdout);
    expect([status, one.id, other.id]).toEqual([0, 0, 1]);

    const untilMidway = ({ decisions }) => decisions.filter(({ play = 0 }) => play < 20);
    expect(untilMidway(other)).toEqual(untilMidway(one));
    expect(untilMidway(one).some(({ mistake }) => mistake)).toBe(true);

    const plays = one.decisions.filter(({ ask }) => ask === 'play');
    expect(plays.map(({ play }) => deals[0].plays[play])).toEqual(
      deals[0].plays.filter(({ seat }) => seat === 0),
    );
    for (const { ask, play, chosen, best, loss, error, mistake, reason, idea } of one.decisions) {
      expect([Array.isArray(chosen), Array.isArray(best)]).toEqual(
        [ask, ask].map((a) => a !== 'play'),
      );
      if (ask === 'play') expect(chosen).toBe(deals[0].plays[play].card);
      expect(loss).toBeGreaterThanOrEqual(0);
      expect([reason !== undefined, idea !== undefined]).toEqual([mistake, mistake]);
      if (mistake) expect(loss).toBeGreaterThan(2 * error);
    }
    const lost = one.decisions.reduce((sum, { loss }) => sum + loss, 0);
    expect(one.account.play).toBeCloseTo(-lost, 1);
    const { result, hand, play, luck } = one.account;
    expect(result).toBe({ hearts: -9, sproyte: -1 }[id]);
    expect(one.account.others).toBeGreaterThan(0);
    expect(hand + play + luck).toBeCloseTo(result, 1);
  });
});

it('names the cost of taking the queen when one could duck', () => {
  const hands = [
    '3C KS 2S 2D 3D 4D 5D 6D 2H 3H 4H 5H 4C',
    'AC 3S 4S 5S 7D 8D 9D 6H 7H 8H 5C 6C 7C',
    '2C QS 6S 7S TD JD QD 9H TH JH 8C 9C TC',
  ];
  const opening = ['2C', 'JC', '3C', 'AC', '3S', 'QS', '8S', 'KS'];
  const deal = finished(
    GAMES.hearts,
    playInTurn(GAMES.hearts, heartsDeal([...hands, '']), opening),
  );
  const { stdout } = review([recordOf('hearts', deal)], '--seat 0');
  const [, costliest, advice, reason] = stdout.split('\n');
  const [, loss] = costliest.match(/^ {2}In trick 2, KS lost ([\d.]+) ± [\d.]+\. Better: 2S$/);
  expect(Number(loss)).toBeGreaterThan(9);
  expect(advice).toContain('The queen and her 13 points lie in this trick');
  expect(reason).toMatch(/you never get the 13 points .* king of spades, it /);
});

it('refuses a bad record or seat by its line, and goes on', () => {
  const record = viaJson(recordOf('sproyte', randomDeal(GAMES.sproyte, 1).last));
  const { status, stdout } = review([{ id: 'a', game: 'whist' }, record], '--seat 3 --json');
  expect(status).toBe(1);
  expect(jsonLines(stdout).map(({ error }) => error.message)).toEqual([
    'Line 1: "game" must be hearts or sproyte, not "whist"',
    'Line 2: It has no seat 3: sproyte has 0 to 2',
  ]);
  expect(review([record], '').status).toBe(2);
  expect(review([record], '--seat 4').status).toBe(2);
});
