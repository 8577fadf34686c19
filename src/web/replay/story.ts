import { at } from '../../cards/at.ts';
import type { Action, Game, GameTypes, Setup } from '../../engine/game.ts';
import { accept, type Result, unwrap } from '../../engine/refusal.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { replayRecord } from '../../games/records.ts';

/** A finished deal: its shuffle, and every pass, exchange and play in order. */
export interface Story {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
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

/** The deal before each action, and after the last. */
export function dealsOf(story: Story): GameTypes['deal'][] {
  const game: Game = GAMES[story.game];
  const deals = [game.start(story.rules, story.setup)];
  for (const action of story.actions) deals.push(unwrap(game.apply(at(deals, -1), action)));
  return deals;
}

export function pointsOf(story: Story): readonly number[] {
  const game: Game = GAMES[story.game];
  return game.outcome(at(dealsOf(story), -1)).points;
}
