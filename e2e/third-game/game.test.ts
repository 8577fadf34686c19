import { expect, it } from 'vitest';
import { cards } from '../../src/cards/card.ts';
import { COMMENTARIES } from '../../src/cli/games/list.ts';
import { Narrator } from '../../src/cli/play/narrator.ts';
import { TerminalVoice } from '../../src/cli/play/voice.ts';
import { defaultRules } from '../../src/engine/options.ts';
import { playInTurn, refusalOf } from '../../src/engine/testing/playing.ts';
import { recordOf } from '../../src/games/formats.ts';
import { GAME_IDS, GAMES, parseGameId, whyNot } from '../../src/games/list.ts';
import { challengeOf, challengePath, readChallenge } from '../../src/links/same-cards.ts';
import { snapshotOf } from '../../src/table/snapshot.ts';
import { openTable, playToEnd, termsOf } from '../../src/table/testing/tables.ts';

it('has joined the list that the generic suites go through', () => {
  expect(GAME_IDS).toEqual(['hearts', 'sproyte', 'twohand']);
  expect(parseGameId('Tomandswhist')).toBe('twohand');
});

it('refuses a card by a rule of its own, in its own words', () => {
  const game = GAMES.twohand;
  const hands = [cards('2C 3C 4C 5C 6C'), cards('2D 3D 4D 5D 2S')];
  const dealt = game.start(defaultRules(game.options), { leader: 0, trump: 'S', hands });
  const deal = playInTurn(game, dealt, ['2C']);
  expect([refusalOf(game, deal, '2D'), refusalOf(game, deal, '2S')]).toEqual(['must-trump', null]);
  expect(whyNot(game.view(deal, 1), '2D', 'da')).toBe('Du skal trumfe.');
});

it('is played to its end against a bot, told in the terminal, and sent as "same cards"', async () => {
  const players = [
    { name: 'Åse', bot: null },
    { name: 'Idun', bot: 'expert' },
  ];
  const terms = { ...termsOf('twohand', { rules: { deals: 3 } }), players };
  const { table, states } = await openTable(terms);
  await playToEnd(table);
  const { totals, winners } = snapshotOf(table.state, 0);
  expect([totals[0] + totals[1], winners]).toEqual([15, [totals[0] > totals[1] ? 0 : 1]]);

  const voice = new TerminalVoice({ language: 'en', colour: false, seats: 2, person: 0 });
  const narrator = new Narrator(voice, terms, COMMENTARIES.twohand);
  const told = states.flatMap((state) => narrator.news(snapshotOf(state, 0)));
  expect(told.filter((line) => /^(You|North) took the trick/.test(line))).toHaveLength(15);

  const records = table.state.match.deals.map((deal) => recordOf('twohand', deal));
  const challenge = challengeOf({ terms, seat: 0, records, finished: true, assisted: false });
  expect(challenge.setups).toHaveLength(3);
  expect(readChallenge(challengePath(challenge))).toEqual({ value: challenge });
});
