// The match that a "same cards" link starts.
import { at } from '../cards/at.ts';
import type { Random } from '../cards/random.ts';
import type { Setup } from '../engine/game.ts';
import { replayRecord } from '../games/formats.ts';
import type { Challenge, Effort } from '../links/content.ts';
import { challengeOf, challengePath, readChallenge } from '../links/same-cards.ts';
import type { PlayedMatch } from '../table/played-match.ts';
import type { TableTerms } from '../table/state.ts';
import { newMatchId } from './matches.ts';
import type { Invitation } from './news.ts';
import { isFinished, type MatchStart, type StoredMatch, stateOf } from './stored-match.ts';

/** Equal for the same game, rules, bots, cards and result, whatever name the sender gives. */
function keyOf(challenge: Challenge): string {
  return challengePath({ ...challenge, sender: { ...challenge.sender, name: '' } });
}

/** Tells most matches apart from the challenge without playing them through. */
function beginsAlike(first: Setup | undefined, challenge: Challenge): boolean {
  return String(first?.hands) === String(at(challenge.setups, 0).hands);
}

function isChallenge(
  { game, rules, players }: TableTerms,
  played: Pick<Challenge, 'setups' | 'sender'>,
  challenge: Challenge,
): boolean {
  if (at(players, 1).bot !== challenge.level) return false;
  return keyOf({ ...challenge, game, rules, ...played }) === keyOf(challenge);
}

/** True of the match that this challenge started, by a link of any version. */
export function wasStartedBy(
  { terms, setups = [], origin }: StoredMatch,
  challenge: Challenge,
): boolean {
  if (origin?.kind !== 'same-cards' || !beginsAlike(setups[0], challenge)) return false;
  return isChallenge(terms, { setups, sender: origin.sender }, challenge);
}

/** `names` has the person's name first, and then the bots'. */
export function startOfChallenge(
  challenge: Challenge,
  names: readonly string[],
  random: Random,
): MatchStart {
  const { game, rules, level, setups, sender } = challenge;
  const players = names.map((name, seat) => ({ name, bot: seat === 0 ? null : level }));
  return {
    id: newMatchId(random),
    status: 'open',
    terms: { game, rules, players, dealCount: setups.length },
    events: [],
    setups,
    origin: { kind: 'same-cards', sender },
  };
}

/** Null unless the match had just the challenge's deals, rules and bots. */
function effortIn(stored: StoredMatch, challenge: Challenge): Effort | null {
  const first = stored.events?.[0];
  const state = first?.type === 'deal' && beginsAlike(first.setup, challenge) && stateOf(stored);
  if (!state) return null;
  const setups = state.match.deals.map(({ setup }) => setup);
  if (!isChallenge(state.terms, { setups, sender: challenge.sender }, challenge)) return null;
  const points = state.match.outcomes.map((outcome) => at(outcome.points, 0));
  return { points, assisted: state.assisted };
}

/** As `effortIn`, of the first such match among those that have only their records. */
export async function effortAmong(
  matches: AsyncIterable<PlayedMatch>,
  challenge: Challenge,
): Promise<Effort | null> {
  for await (const match of matches) {
    const first = replayRecord(match.records[0]);
    const own = first.ok && beginsAlike(first.value.deal.setup, challenge) && challengeOf(match);
    if (!own || keyOf({ ...own, sender: challenge.sender }) !== keyOf(challenge)) continue;
    return { points: own.sender.points, assisted: own.sender.assisted };
  }
  return null;
}

export function invitationTo(
  challenge: Challenge,
  begun: StoredMatch | undefined,
  finished: readonly StoredMatch[],
): Invitation {
  const { game, rules, level, sender } = challenge;
  const started = begun ? { id: begun.id, finished: isFinished(begun) } : null;
  const candidates = begun && started?.finished ? [begun] : finished;
  const own = candidates.map((match) => effortIn(match, challenge)).find(Boolean) ?? null;
  return { game, rules, level, sender, begun: started, own };
}

export { readChallenge };
