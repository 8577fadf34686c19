import '../../platform/testing/window.ts';
import { beforeAll, describe, expect, it } from 'vitest';
import { heightOf, ofSuit, PACK, sortCards, suitOf } from '../../../cards/card.ts';
import { pick, seededRandom, shuffled } from '../../../cards/random.ts';
import { BOTS } from '../../../games/bots/list.ts';
import { GAMES } from '../../../games/list.ts';
import { WORDS } from '../../../words/words.ts';
import { trickOnTable, tricksOf } from '../../table/scene.ts';
import { da } from '../../ui/text/da.ts';
import { en } from '../../ui/text/en.ts';
import { nb } from '../../ui/text/nb.ts';
import { LESSONS, NAMES, openLesson, playLesson } from './testing/lines.ts';

const IDEAS = {
  hearts:
    'penalties pass firstTrick follow trick heartsClosed hint discard heartsOpened queen moon',
  sproyte: 'evenShare cut modes trumps stock exchange follow trick hint mayTrump trumpWins mark',
};
const LANGUAGES = { da, nb, en };
/** Letters that fit in a note on a small phone. */
const LONGEST_BODY = 150;

function triples(cards) {
  return cards.flatMap((first, a) =>
    cards
      .slice(a + 1)
      .flatMap((second, b) => cards.slice(a + b + 2).map((c) => [first, second, c])),
  );
}

/** Every pass. Of the exchanges, each size several times, and each suit thrown whole. */
function swapsOf(game, { legal, limit }) {
  if (game === 'hearts') return triples(legal);
  const random = seededRandom('exchanges');
  const sized = Array.from({ length: 15 * (limit + 1) }, (_, n) =>
    shuffled(legal, random).slice(0, n % (limit + 1)),
  );
  return [...sized, ...[...'CDHS'].map((suit) => ofSuit(legal, suit))];
}

const byHeight = (cards) => cards.toSorted((a, b) => heightOf(a) - heightOf(b));
const STYLES = [pick, (legal) => byHeight(legal)[0], pick, (legal) => byHeight(legal).at(-1)];

const isPenalty = (card) => suitOf(card) === 'H' || card === 'QS';
const middleOf = (scene) => trickOnTable(scene).plays;

/** What a seat held when `count` cards had been played, known from the cards it went on to play. */
function heldAt(end, seat, count) {
  const later = end.snapshot.view.plays.slice(count);
  return later.filter((play) => play.seat === seat).map(({ card }) => card);
}

function expectLack({ seat, led }, scene, end) {
  const { plays } = scene.snapshot.view;
  const trickStart = plays.length - middleOf(scene).length;
  expect(suitOf(plays[trickStart].card)).toBe(led);
  expect(ofSuit(heldAt(end, seat, trickStart), led)).toEqual([]);
  const { turn, view } = scene.snapshot;
  if (turn && seat === view.seat && !scene.hurried) expect(turn.legal).toEqual(view.hand);
}

function expectHighest({ seat, card }, scene, suit, end) {
  const cards = middleOf(scene).map((play) => play.card);
  expect(middleOf(scene)).toContainEqual({ seat, card });
  expect(byHeight(ofSuit(cards, suit)).at(-1)).toBe(card);
  const next = end.snapshot.view.plays[scene.snapshot.view.plays.length];
  if (next) expect(next.seat).toBe(seat);
}

function expectUntouched(_, { snapshot }) {
  expect(snapshot.happened.type).toBe('deal');
}

/** What each idea's sentences claim of the table, checked against how the deal went. */
const CLAIMS = {
  penalties: expectUntouched,
  evenShare: expectUntouched,
  modes: expectUntouched,
  stock: expectUntouched,
  follow({ led }, scene) {
    const { turn, view } = scene.snapshot;
    expect(suitOf(middleOf(scene)[0].card)).toBe(led);
    expect(turn.legal).toEqual(ofSuit(view.hand, led));
  },
  trick: (play, scene, end) => expectHighest(play, scene, suitOf(middleOf(scene)[0].card), end),
  hint: (_, { snapshot }) => expect(snapshot.turn.ask).toBe('play'),
  pass({ to }, { snapshot }) {
    expect([snapshot.turn.ask, snapshot.view.pass, to]).toEqual(['pass', 'left', 1]);
  },
  firstTrick({ seat }, scene, end) {
    expect(middleOf(scene)).toEqual([{ seat, card: '2C' }]);
    expect(tricksOf(end.snapshot)[0].plays.filter(({ card }) => isPenalty(card))).toEqual([]);
  },
  heartsClosed({ seat }, { snapshot }, end) {
    const { plays } = snapshot.view;
    expect(plays.filter(({ card }) => suitOf(card) === 'H')).toEqual([]);
    expect([plays.length % 4, snapshot.toAct]).toEqual([0, [seat]]);
    expect(heldAt(end, seat, plays.length).some((card) => suitOf(card) !== 'H')).toBe(true);
  },
  discard(lack, scene, end) {
    expectLack(lack, scene, end);
    // In the first trick, not just any card may be played.
    expect(scene.snapshot.view.plays.length).toBeGreaterThan(4);
  },
  heartsOpened({ seat }, { snapshot }) {
    const hearts = snapshot.view.plays.filter(({ card }) => suitOf(card) === 'H');
    expect(hearts).toEqual([snapshot.view.plays.at(-1)]);
    expect(hearts[0].seat).toBe(seat);
  },
  queen({ seat }, scene, end) {
    expect(middleOf(scene).map(({ card }) => card)).toContain('QS');
    const { moon, points } = end.snapshot.outcomes[0];
    if (moon === null) expect(points[seat]).toBeGreaterThanOrEqual(13);
    else expect(moon).toBe(seat);
  },
  moon({ seat }, { snapshot }) {
    const costly = tricksOf(snapshot).filter(({ plays }) => plays.some((p) => isPenalty(p.card)));
    const takers = [...new Set(costly.map(({ winner }) => winner))];
    if (seat === null) expect(takers).toHaveLength(2);
    else expect(takers).toEqual([seat]);
  },
  cut: ({ card }, { snapshot }) => expect(card).toBe(snapshot.view.cut),
  trumps({ card, trump }, { snapshot }, end) {
    expect(card).toBe(snapshot.view.cut);
    expect(end.snapshot.outcomes[0]).toMatchObject({ mode: 'trumf', trump });
  },
  exchange({ before, leftOver, limit }, { snapshot }) {
    expect(snapshot.view.exchanged[before]).toBe(8 - leftOver);
    expect([snapshot.turn.limit, 5 + leftOver]).toEqual([limit, limit]);
  },
  mayTrump: expectLack,
  trumpWins: (play, scene, end) => expectHighest(play, scene, end.snapshot.outcomes[0].trump, end),
  mark({ seat }, { snapshot }) {
    expect(tricksOf(snapshot).filter(({ winner }) => winner === seat)).toHaveLength(4);
  },
};

describe.each(['hearts', 'sproyte'])('the lesson in %s', (game) => {
  const lines = [];
  beforeAll(async () => {
    const { guide, wait } = await openLesson(game);
    while (!wait().idea?.isTask) guide.next();
    for (const [line, cards] of swapsOf(game, wait().scene.snapshot.turn).entries()) {
      const random = seededRandom(game, line);
      const style = STYLES[line % STYLES.length];
      const choose = ({ ask, legal }) =>
        ask === 'play' ? { card: style(legal, random) } : { cards };
      lines.push(await playLesson(game, choose));
    }
  });

  it('deals the whole pack', () => {
    const { hands, stock = [] } = BOTS[game].lessonDeal;
    expect(hands).toHaveLength(GAMES[game].seats);
    expect(sortCards([...hands.flat(), ...stock])).toEqual(sortCards(PACK));
  });

  it('tells every idea once on every line, and the basics first', () => {
    const ideas = IDEAS[game].split(' ');
    const basics = ideas.slice(0, ideas.indexOf('trick') + 1);
    expect(lines.length).toBeGreaterThan(100);
    for (const { told } of lines) {
      const names = told.map(({ idea }) => idea.name);
      expect(names.toSorted()).toEqual(ideas.toSorted());
      expect(names.slice(0, basics.length)).toEqual(basics);
    }
  });

  it('says only what is true, for as long as it is shown', () => {
    for (const { shown, end } of lines) {
      for (const { idea, scene } of shown.filter(({ idea }) => idea)) {
        CLAIMS[idea.name](idea.facts, scene, end);
        if (idea.isTask) expect(scene.snapshot.turn).not.toBeNull();
      }
    }
  });

  it.each(Object.keys(LANGUAGES))('has sentences in %s that fit a phone', (language) => {
    const text = LANGUAGES[language];
    const lesson = LESSONS[game].text[language];
    const nameOf = (seat) => NAMES[seat] || text.common.you;
    const voice = { text, words: WORDS[language], nameOf, who: (seat) => NAMES[seat] || null };
    const ideas = lines.flatMap(({ told }) => told.map(({ idea }) => idea));
    for (const body of new Set(
      ideas.map((idea) => lesson.ideas[idea.name].body(idea.facts, voice)),
    )) {
      expect(body).not.toMatch(/undefined|null\b|NaN/);
      expect(body.length, body).toBeLessThanOrEqual(LONGEST_BODY);
    }
  });

  it('holds the table until an idea has been read, and keeps a task until the move', async () => {
    const { guide, wait } = await openLesson(game);
    const first = wait();
    expect(first.scene.snapshot.happened.type).toBe('deal');
    expect(wait()).toBe(first);

    while (!wait().idea?.isTask) guide.next();
    const task = wait();
    guide.next();
    expect(wait()).toBe(task);
  });
});
