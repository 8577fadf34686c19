// One's own mistakes come back as puzzles, until each has been solved on two days.

import { at } from '../cards/at.ts';
import { addDays, type Day, localDay } from '../club/day.ts';
import { coachOf } from '../coach/games.ts';
import { weightOf } from '../coach/types.ts';
import { costliestFirst, reviewedDeals } from './findings.ts';
import type { Holding, MatchSummary } from './kept.ts';
import { replayPath, standingsOf } from './replays.ts';

const PUZZLES_A_DAY = 5;
/** Of the reviewed matches, so many of the latest give puzzles. */
const MATCHES_DRAWN_ON = 30;
/** The days until a puzzle comes again, by how many days running it has been solved. */
const PAUSES = [1, 4];

/** Whether the day's first answer was right. */
export type Tries = Readonly<Record<Day, boolean>>;

export interface Puzzle {
  /** Follows from the deal and the decision, so it is the same in every browser. */
  readonly key: string;
  /** Of the replay, just before the decision. */
  readonly path: string;
}

interface Candidate {
  readonly key: string;
  readonly deal: number;
  /** The loss in least mistakes, which can be compared between games. */
  readonly weight: number;
  path(): string;
}

function candidatesIn({ match, review }: Holding): Candidate[] {
  if (!match) return [];
  const deals = reviewedDeals(match, review);
  const { leastMistake } = coachOf(match.terms.game);
  return costliestFirst(deals).map(({ deal, rating }) => ({
    key: `${at(deals, deal).fingerprint}-${match.seat}-${rating.play ?? 'swap'}`,
    deal: at(deals, deal).fingerprint,
    weight: weightOf(rating) / leastMistake,
    path: () => replayPath(match, { deal, rating, standing: at(standingsOf(match), deal) }),
  }));
}

function isDue(tries: Tries, today: Day): boolean {
  const days = Object.keys(tries).sort();
  const solvedRunning = days.length - 1 - days.findLastIndex((day) => !tries[day]);
  const pause = PAUSES[solvedRunning];
  return pause !== undefined && addDays(at(days, -1), pause) <= today;
}

/** The matches that may give puzzles today. Today's own must wait until they are half forgotten. */
export function puzzleSources(latestFirst: readonly MatchSummary[], today: Day): MatchSummary[] {
  return latestFirst
    .filter(({ loss, playedAt }) => loss && localDay(new Date(playedAt)) < today)
    .slice(0, MATCHES_DRAWN_ON);
}

/** Those already tried today, then those that are due again, then the costliest new ones. */
export function puzzlesOf(
  holdings: readonly Holding[],
  triesByKey: Readonly<Record<string, Tries>>,
  today: Day,
): Puzzle[] {
  const byKey = new Map(holdings.flatMap(candidatesIn).map((each) => [each.key, each]));
  const all = [...byKey.values()].sort((a, b) => b.weight - a.weight);
  const tried = (test: (tries: Tries) => boolean): Candidate[] =>
    all.filter(({ key }) => triesByKey[key] && test(triesByKey[key]));
  const inOrder = [
    ...tried((tries) => today in tries),
    ...tried((tries) => isDue(tries, today)),
    ...all.filter(({ key }) => !triesByKey[key]),
  ];
  // One would give away another from the same deal.
  const apart = inOrder.filter((each) => each === inOrder.find(({ deal }) => deal === each.deal));
  return apart.slice(0, PUZZLES_A_DAY).map(({ key, path }) => ({ key, path: path() }));
}
