import type { Card } from '../../cards/card.ts';
import { shotMoon } from '../../coach/decisions.ts';
import { advise, explain } from '../../coach/explain.ts';
import { reviewOf } from '../../coach/search/review.ts';
import type { Account, DealReview, Rating } from '../../coach/types.ts';
import type { Choice } from '../../engine/game.ts';
import { accept, type Result, refuse } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { expertOf } from '../../games/bots/bundled.ts';
import { replayRecord } from '../../games/formats.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { goThroughRecords } from '../common/record-file.ts';

export interface ReviewOptions {
  readonly seat: Seat;
  readonly seed?: number;
  readonly json?: boolean;
}

interface Reviewed extends DealReview {
  readonly game: GameId;
  readonly points: readonly number[];
  readonly isMoon: boolean;
}

function read(record: unknown, options: ReviewOptions): Result<Reviewed> {
  const replayed = replayRecord(record);
  if (!replayed.ok) return replayed;
  const deal = replayed.value;
  const { game, outcome } = deal;
  const { seats, hasCoach } = GAMES[game];
  if (!hasCoach) return refuse('bad-record', `There is no coach for ${game}`);
  if (options.seat >= seats) {
    return refuse('bad-record', `It has no seat ${options.seat}: ${game} has 0 to ${seats - 1}`);
  }
  return accept({
    game,
    points: outcome.points,
    isMoon: shotMoon(outcome, options.seat),
    ...reviewOf(expertOf(game), { seat: options.seat, seed: options.seed, deal }),
  });
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function cardOrList(choice: Choice): Card | readonly Card[] {
  return 'card' in choice ? choice.card : choice.cards;
}

function ratingAsJson(game: GameId, rating: Rating): object {
  const { chosen, best, loss, error, mistake, idea } = rating;
  return {
    ...rating,
    chosen: cardOrList(chosen),
    best: cardOrList(best),
    loss: rounded(loss),
    error: rounded(error),
    mistake: mistake !== null,
    ...(mistake && {
      reason: explain(mistake, best, game, 'en'),
      idea: idea?.code ?? null,
      advice: advise(idea, mistake, game, 'en') || null,
    }),
  };
}

function asJson({ game, points, decisions, account }: Reviewed): object {
  const parts = Object.entries(account).map(([part, value]) => [part, rounded(value)]);
  return {
    game,
    points,
    decisions: decisions.map((rating) => ratingAsJson(game, rating)),
    account: Object.fromEntries(parts),
  };
}

function trickOf(game: GameId, play: number): number {
  return Math.floor(play / GAMES[game].seats) + 1;
}

function mistakeLines(game: GameId, rating: Rating): string[] {
  const { ask, play, chosen, best, loss, error, mistake, idea } = rating;
  if (!mistake) return [];
  const named = (choice: Choice): string => [cardOrList(choice)].flat().join(' ') || 'nothing';
  const moment = play === undefined ? `the ${ask}` : `trick ${trickOf(game, play)}`;
  const cost = `${loss.toFixed(2)} ± ${error.toFixed(2)}`;
  const sentences = [advise(idea, mistake, game, 'en'), explain(mistake, best, game, 'en')];
  return [
    `  In ${moment}, ${named(chosen)} lost ${cost}. Better: ${named(best)}`,
    ...sentences.filter(Boolean).map((sentence) => `    ${sentence}`),
  ];
}

function accountLine({ result, hand, play, luck, others = 0 }: Account): string {
  const { format } = new Intl.NumberFormat('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const parts = Object.entries({ hand, play, "others' play": others, luck: luck - others });
  const told = parts.map(([name, points]) => `${name} ${format(points)}`).join(', ');
  return `  Against the table's mean: ${format(result)} (${told})`;
}

function asLines({ game, points, isMoon, decisions, account }: Reviewed): string[] {
  const costliestFirst = decisions.toSorted((a, b) => b.loss - a.loss);
  const mistakes = costliestFirst.flatMap((rating) => mistakeLines(game, rating));
  return [
    `${game}, points ${points.join(' ')}`,
    ...(isMoon ? ['  Shot the moon, so no choice that served the moon best counts as a loss'] : []),
    ...(mistakes.length > 0 ? mistakes : ['  No mistakes']),
    accountLine(account),
  ];
}

export function review(file: string, options: ReviewOptions): Promise<void> {
  return goThroughRecords(file, options.json, {
    read: (record) => read(record, options),
    asJson,
    asLines,
  });
}
