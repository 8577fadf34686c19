import { pick, seededRandom, shuffled } from '../../cards/random.ts';
import { dealRequest } from '../match.ts';
import { listOptions } from '../options.ts';
import { unwrap } from '../refusal.ts';

export function randomChoice(request, random) {
  if (request.ask === 'play') return { card: pick(request.legal, random) };
  const count = request.ask === 'pass' ? 3 : random.below(request.limit + 1);
  return { cards: shuffled(request.legal, random).slice(0, count) };
}

/** Any setting of the options, with the numbers kept low so that matches are short. */
export function randomRules(game, random) {
  const values = listOptions(game.options).map(([name, option]) => {
    if (option.kind === 'switch') return [name, pick([true, false], random)];
    if (option.kind === 'choice') return [name, pick(option.values, random)];
    return [name, option.min + random.below(Math.ceil(option.default / 2))];
  });
  return Object.fromEntries(values);
}

/** A deal of random legal moves: every state from first to last, and the actions between them. */
export function randomDeal(game, seed) {
  const random = seededRandom(seed);
  let setup = game.shuffle(null, random);
  for (let skipped = random.below(4); skipped > 0; skipped--) setup = game.shuffle(setup, random);
  const states = [game.start(randomRules(game, random), setup)];
  const actions = [];
  for (let deal = states[0]; game.toAct(deal).length > 0; deal = states.at(-1)) {
    const seat = pick(game.toAct(deal), random);
    actions.push({ ...randomChoice(dealRequest(game, deal, seat), random), seat });
    states.push(unwrap(game.apply(deal, actions.at(-1))));
  }
  return { states, actions, last: states.at(-1) };
}

/** Plays the cards, each by the seat whose turn it is. */
export function playInTurn(game, deal, cards) {
  return cards.reduce(
    (before, card) => unwrap(game.apply(before, { seat: game.toAct(before)[0], card })),
    deal,
  );
}

/** The code that refuses the card from the seat whose turn it is, or null. */
export function refusalOf(game, deal, card) {
  return game.apply(deal, { seat: game.toAct(deal)[0], card }).error?.code ?? null;
}

/** A copy as another program would get it. */
export function viaJson(value) {
  return JSON.parse(JSON.stringify(value));
}
