import { cards, ofSuit, sortCards } from '../../../cards/card.ts';
import { HEARTS_WORDS } from '../../../games/hearts/description.ts';
import type { HeartsTypes } from '../../../games/hearts/rules/deal.ts';
import { giverTo, PASS_SIZE, receiverOf } from '../../../games/hearts/rules/pass.ts';
import {
  JACK_OF_DIAMONDS,
  pointsTaken,
  QUEEN_OF_SPADES,
  takingsOf,
} from '../../../games/hearts/rules/scoring.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { ownSeat } from '../../table/scene.ts';
import { signed } from '../../ui/text/figures.ts';
import type { WebGame } from '../common/game.ts';
import { heartsHighlight } from './highlight.tsx';
import { HEARTS_TEXT } from './text.ts';
import { HeartsFacts, MoonEvent, MoonMark, PassMark, PassWay, PointsTaken } from './widgets.tsx';

function isSwapping({ view, spectating, handSizes, toAct }: Snapshot<HeartsTypes>): boolean {
  if (spectating && view.pass !== 'none') {
    // A spectator receives no cards, so it takes the sizes of the hands to tell.
    const someHavePassed = new Set(handSizes).size > 1;
    return view.plays.length === 0 && (someHavePassed || toAct.length > 1);
  }
  return view.pass !== 'none' && view.received === null;
}

export const heartsUi: WebGame<HeartsTypes> = {
  text: HEARTS_TEXT,
  fetchRules: async () => (await import('./rules.ts')).HEARTS_RULES,
  lengthOptions: ['target'],
  emblem: cards('AH 7H QS'),
  fetchLesson: async () => (await import('./lesson.ts')).heartsLesson,
  // The rules know no dealer, but the cards must come from somewhere.
  dealer: ({ dealIndex, players }) => (dealIndex + players.length - 1) % players.length,
  swap: {
    isOn: isSwapping,
    offer({ view }, chosen, { language, nameOf }) {
      const text = HEARTS_TEXT[language];
      const ready = chosen === PASS_SIZE;
      const prompt = text.choosePass(nameOf(receiverOf(view.seat, view.pass)));
      const button = ready ? text.pass : text.chosen(chosen);
      return { prompt, button, most: PASS_SIZE, ready, urged: ready };
    },
    centre: ({ view }) => <PassWay pass={view.pass} />,
    gained: ({ view }) => ({ cards: view.received ?? [], from: giverTo(view.seat, view.pass) }),
    flights(snapshot, _seat, count) {
      if (isSwapping(snapshot)) return [];
      const { view, players } = snapshot;
      return players
        .map((_, from) => ({ from, to: receiverOf(from, view.pass), count }))
        .filter(({ to }) => to !== ownSeat(snapshot));
    },
    tellMade: (_seat, _count, { language }) => HEARTS_TEXT[language].passed,
    tellComing: ({ pass }, _inSight, { language }) =>
      HEARTS_TEXT[language].toPass(HEARTS_WORDS[language].passes[pass]),
  },
  news({ view, happened }, { language, nameOf, listCards }) {
    const text = HEARTS_TEXT[language];
    if (happened.type === 'deal' && view.pass === 'none') return `${text.noPass}.`;
    if (happened.type !== 'swap' || !view.received) return null;
    return text.received(nameOf(giverTo(view.seat, view.pass)), listCards(view.received));
  },
  highlight: heartsHighlight,
  claimTerms({ seat, plays }) {
    // Only a moon makes tricks worth having.
    const { penalties } = takingsOf(plays);
    const wantsTricks = penalties.every((points, other) => other === seat || points === 0);
    return { wantsTricks, outOfPlay: [] };
  },
  countingCards({ rules }, taken) {
    const others = [...(rules.jackOfDiamonds ? [JACK_OF_DIAMONDS] : []), QUEEN_OF_SPADES];
    return [...sortCards(ofSuit(taken, 'H')), ...others.filter((card) => taken.includes(card))];
  },
  trickNote({ view }, trick, { language }) {
    const points = pointsTaken(view.rules, trick).find((taken) => taken !== 0);
    return points ? HEARTS_TEXT[language].trickPoints(signed(points)) : null;
  },
  goal: ({ target }, language) => HEARTS_TEXT[language].goal(target),
  facts: ({ view }) => <HeartsFacts view={view} />,
  tally: ({ view }, seat, gathered) => <PointsTaken view={view} seat={seat} plays={gathered} />,
  dealMark: ({ pass }) => <PassMark pass={pass} />,
  pointsNote: ({ moon }, seat) => moon === seat && <MoonMark />,
  event: ({ moon }, { who }) => moon !== null && <MoonEvent shooter={who(moon)} />,
};
