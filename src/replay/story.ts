import { at } from '../cards/at.ts';
import type { Action, Choice, GameTypes, Request, Setup } from '../engine/game.ts';
import { dealRequest } from '../engine/match.ts';
import { accept, type Result, unwrap } from '../engine/refusal.ts';
import { recordOf, replayRecord } from '../games/formats.ts';
import { GAMES, type GameId } from '../games/list.ts';

export interface GameWithRules {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
}

/** A finished deal: its shuffle, and every pass, exchange and play in order. */
export interface Story extends GameWithRules {
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

export function storyOf(record: unknown): Result<Story> {
  const replayed = replayRecord(record);
  if (!replayed.ok) return replayed;
  const { game, deal, steps } = replayed.value;
  const actions = steps.map(({ action }) => action);
  return accept({ game, rules: deal.rules, setup: deal.setup, actions });
}

/** Plays a deal through with what `choose` answers. Throws at a choice against the rules. */
export function playStory(
  start: Omit<Story, 'actions'>,
  choose: (request: Request) => Choice,
): Story {
  const game = GAMES[start.game];
  const actions: Action[] = [];
  for (let deal = game.start(start.rules, start.setup); game.toAct(deal).length > 0; ) {
    const seat = at(game.toAct(deal), 0);
    actions.push({ seat, ...choose(dealRequest(game, deal, seat)) });
    deal = unwrap(game.apply(deal, at(actions, -1)));
  }
  return { ...start, actions };
}

/** The deal before each action, and after the last. */
export function dealsOf(story: Story): GameTypes['deal'][] {
  const game = GAMES[story.game];
  const deals = [game.start(story.rules, story.setup)];
  for (const action of story.actions) deals.push(unwrap(game.apply(at(deals, -1), action)));
  return deals;
}

export function pointsOf(story: Story): readonly number[] {
  const game = GAMES[story.game];
  return game.outcome(at(dealsOf(story), -1)).points;
}

export function recordOfStory(story: Story): object {
  return recordOf(story.game, at(dealsOf(story), -1));
}
