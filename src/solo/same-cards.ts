// Matches of set deals: those that a "same cards" link starts, and the deal of the day.
import { at } from '../cards/at.ts';
import type { Random } from '../cards/random.ts';
import type { Setup } from '../engine/game.ts';
import { replayRecord } from '../games/formats.ts';
import type { Challenge, Effort } from '../links/content.ts';
import type { Opened } from '../links/envelope.ts';
import { challengeOf, challengePath, readChallenge } from '../links/same-cards.ts';
import type { PlayedMatch } from '../table/played-match.ts';
import { dealOfDay, type SetDeals } from './daily.ts';
import { newMatchId } from './matches.ts';
import type { DailyTries, Invitation } from './news.ts';
import {
  isFinished,
  type MatchStart,
  progressOf,
  type StoredMatch,
  stateOf,
} from './stored-match.ts';

/** Equal for the same game, rules, bots and cards. */
function keyOf({ game, rules, level, setups }: SetDeals): string {
  const sender = { name: '', points: setups.map(() => 0), assisted: false };
  return challengePath({ game, rules, level, setups, sender });
}

/** A link may name any day, so its cards must be that day's. */
export function openChallenge(link: string): Opened<Challenge> {
  const read = readChallenge(link);
  if ('problem' in read) return read;
  const { day, ...dayless } = read.value;
  return day && keyOf(dealOfDay(dayless.game, day)) === keyOf(dayless) ? read : { value: dayless };
}

/** Tells most matches apart from the set deals without playing them through. */
function beginsAlike(first: Setup | undefined, { setups }: SetDeals): boolean {
  return String(first?.hands) === String(at(setups, 0).hands);
}

/** True of any match in which the person has been dealt these cards. */
export function hasCardsOf({ events, setups }: StoredMatch, deals: SetDeals): boolean {
  const first = events?.[0];
  return beginsAlike(first?.type === 'deal' ? first.setup : setups?.[0], deals);
}

function isPlayOf({ terms }: StoredMatch, setups: readonly Setup[], deals: SetDeals): boolean {
  const { game, rules, players } = terms;
  const { level } = deals;
  const isAsLong = setups.length === deals.setups.length;
  return (
    isAsLong &&
    at(players, 1).bot === level &&
    keyOf({ game, rules, level, setups }) === keyOf(deals)
  );
}

function resultOf({ points, assisted, again }: Effort): string {
  return String([points, assisted, again]);
}

/** True of the match that this challenge started, whatever name its sender gives. */
export function wasStartedBy(match: StoredMatch, challenge: Challenge): boolean {
  const { setups = [], origin } = match;
  if (origin?.kind !== 'same-cards') return false;
  return (
    resultOf(origin.sender) === resultOf(challenge.sender) && isPlayOf(match, setups, challenge)
  );
}

interface Seating {
  /** The person's first, and then the bots'. */
  readonly names: readonly string[];
  readonly isAgain: boolean;
}

export function startOf(
  deals: SetDeals | Challenge,
  { names, isAgain }: Seating,
  random: Random,
): MatchStart {
  const { game, rules, level, setups, day } = deals;
  const players = names.map((name, seat) => ({ name, bot: seat === 0 ? null : level }));
  const marks = { ...(day && { day }), ...(isAgain && { again: true as const }) };
  return {
    id: newMatchId(random),
    status: 'open',
    terms: { game, rules, players, dealCount: setups.length, ...marks },
    events: [],
    setups,
    ...('sender' in deals && { origin: { kind: 'same-cards', sender: deals.sender } }),
  };
}

/** Null unless the match is over, and had just these deals, rules and bots. */
function effortIn(stored: StoredMatch, deals: SetDeals): Effort | null {
  const state = isFinished(stored) && stateOf(stored);
  if (!state) return null;
  const setups = state.match.deals.map(({ setup }) => setup);
  if (!isPlayOf(stored, setups, deals)) return null;
  const points = state.match.outcomes.map((outcome) => at(outcome.points, 0));
  return { points, assisted: state.assisted, again: stored.terms.again };
}

/** As `effortIn`, of the first such match among those that have only their records. */
export async function effortAmong(
  matches: AsyncIterable<PlayedMatch>,
  deals: SetDeals,
): Promise<Effort | null> {
  for await (const match of matches) {
    const first = replayRecord(match.records[0]);
    const own = first.ok && beginsAlike(first.value.deal.setup, deals) && challengeOf(match);
    if (!own || keyOf(own) !== keyOf(deals)) continue;
    const { name: _, ...effort } = own.sender;
    return effort;
  }
  return null;
}

/** True if the link may have been made from this match, and is not the one that began it. */
function givesLink(match: StoredMatch, challenge: Challenge): boolean {
  const { sender } = challenge;
  const { origin } = match;
  const cameFromSender = origin?.kind === 'same-cards' && origin.sender.name === sender.name;
  if (cameFromSender && wasStartedBy(match, challenge)) return false;
  const effort = effortIn(match, challenge);
  // A player without a name may give any when the link is sent.
  const hasName = ['', sender.name].includes(at(match.terms.players, 0).name);
  return hasName && effort !== null && resultOf(effort) === resultOf(sender);
}

/** `tries` are the matches with these cards, the earliest first. */
export function invitationTo(challenge: Challenge, tries: readonly StoredMatch[]): Invitation {
  const { setups: _, ...terms } = challenge;
  const begun = tries.find((match) => wasStartedBy(match, challenge));
  return {
    ...terms,
    begun: begun ? { id: begun.id, finished: isFinished(begun) } : null,
    own: tries.map((match) => effortIn(match, challenge)).find(Boolean) ?? null,
    mayBeOwn: tries.some((match) => givesLink(match, challenge)),
  };
}

export function openTry(deals: SetDeals, tries: readonly StoredMatch[]): StoredMatch | undefined {
  return tries.find(
    (match) => isPlayOf(match, match.setups ?? [], deals) && progressOf(match)?.finished === false,
  );
}

export function dailyTriesIn(deals: SetDeals, tries: readonly StoredMatch[]): DailyTries {
  const [earliest] = tries;
  const effort = earliest && effortIn(earliest, deals);
  return {
    first: effort ? { id: earliest.id, ...effort } : null,
    openId: openTry(deals, tries)?.id ?? null,
  };
}
