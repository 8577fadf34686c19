import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOT_LEVELS } from '../engine/bot.ts';
import { unwrap } from '../engine/refusal.ts';
import { recordOf } from '../games/formats.ts';
import { GAME_IDS, GAMES } from '../games/list.ts';
import { cleanName } from '../input/names.ts';
import { dealsOf, pointsOf, storyOf } from '../replay/story.ts';
import { randomRecord, randomStory, swappingRecord } from '../replay/testing/stories.ts';
import { writeGame } from './content.ts';
import { dealLinkPath, dealPath, namelessPath, readDealLink } from './deal.ts';
import { seal } from './envelope.ts';

describe.each(GAME_IDS)('a link to a deal of %s', (game) => {
  const { seats } = GAMES[game];
  const seat = fc.nat(seats - 1);
  const name = fc.string({ unit: 'binary', maxLength: 15 }).map(cleanName);

  it('gives back the deal, the viewpoint and the names', () => {
    const links = fc.record({
      story: fc.nat().map((seed) => randomStory(game, seed)),
      viewpoint: fc.record({
        seat,
        allOpen: fc.boolean(),
        done: fc.nat(seats * GAMES[game].handSize),
      }),
      names: fc.array(name, { minLength: seats, maxLength: seats }),
      reader: fc.option(seat),
      level: fc.constantFrom(null, ...BOT_LEVELS),
    });
    const property = fc.property(links, (link) => {
      expect(readDealLink(dealLinkPath(link))).toEqual({ value: link });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('gives back the very record, in under 130 signs', () => {
    for (let seed = 0; seed < 20; seed++) {
      const record = randomRecord(game, seed);
      const path = dealPath(record, { seat: 0, names: [] });
      expect(recordOf(game, dealsOf(readDealLink(path).value.story).at(-1))).toEqual(record);
      expect(path.split('#')[1]).toMatch(/^[\dA-Za-z]{20,129}$/);
    }
  });

  it('opens just before a given decision, with the other hands hidden', () => {
    const record = swappingRecord(game);
    const story = unwrap(storyOf(record));
    function opened(play) {
      const { viewpoint } = readDealLink(dealPath(record, { seat: 1, names: [], play })).value;
      return { ...viewpoint, next: story.actions[viewpoint.done] };
    }
    expect(opened(7)).toMatchObject({ seat: 1, allOpen: false, next: record.plays[7] });
    const swap = story.actions.find((action) => action.cards && action.seat === 1);
    expect(opened('swap').next).toEqual(swap ?? story.actions[0]);
    expect(opened(undefined)).toMatchObject({ allOpen: true, done: 0 });
  });
});

describe('a link to a deal', () => {
  it.each([
    [
      '/deal#015D14pWDdzKRpBPeekSWZcMpNANyShDShJDWw2S21QiwEGbwhYPV5c81fLQODTZGhp',
      'hearts',
      [8, 13, 5, -10],
    ],
    [
      '/deal#015D1VgRyU3fdNobpdltZIYwB1Mrllv1kzWD2tqxvuCmZbbbPnmyyroVLnBc1VTG10t',
      'sproyte',
      [-3, 3, 0],
    ],
  ])('opens as written in version 1: %s', (path, game, points) => {
    const { story, ...rest } = readDealLink(path).value;
    expect({ game: story.game, points: pointsOf(story) }).toEqual({ game, points });
    expect(rest).toMatchObject({
      reader: 1,
      level: 'hard',
      viewpoint: { seat: 1, allOpen: false },
    });
    expect(rest.names.slice(0, 2)).toEqual(['Åse', '🃏']);
  });

  it('cuts a long name short, but not in the middle of a sign', () => {
    const names = [`a${'🃏'.repeat(30)}`];
    const path = dealPath(randomRecord('hearts', 1), { seat: 0, names });
    expect(readDealLink(path).value.names[0]).toBe(`a${'🃏'.repeat(19)}`);
  });

  it('lets no name break a line, or turn the sentence around it', () => {
    const path = dealPath(randomRecord('hearts', 1), { seat: 0, names: ['\u202eÅse\n<b>'] });
    expect(readDealLink(path).value.names[0]).toBe('Åse <b>');
  });

  it('is refused if it holds more than a deal', () => {
    const path = seal('deal', (digits) => {
      writeGame(digits, randomStory('hearts', 1));
      for (let digit = 0; digit < 900; digit++) digits.below(1000, 999);
    });

    expect(readDealLink(path)).toHaveProperty('problem');
    expect(readDealLink(namelessPath(randomStory('hearts', 1)))).toHaveProperty('value');
  });
});
