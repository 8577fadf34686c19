// The match that a "same cards" link starts.
import { at } from '../../cards/at.ts';
import { type Random, seededRandom } from '../../cards/random.ts';
import { type Challenge, challengePath, type Effort } from '../share/challenge.ts';
import { randomId } from './match-id.ts';
import type { Invitation } from './news.ts';
import { isFinished, stateOf } from './played.ts';
import type { MatchStart, StoredMatch } from './shelf.ts';

/** How a link's match is found again, whatever name the sender gives. */
export function idPrefixOf(challenge: Challenge): string {
  const nameless = { ...challenge, sender: { ...challenge.sender, name: '' } };
  return randomId(seededRandom(challengePath(nameless)));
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
    // The history goes by id, and may hold these cards as they were played in another browser.
    id: idPrefixOf(challenge) + randomId(random),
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
  // Most matches are told apart by their first deal, without being played through.
  if (first?.type !== 'deal') return null;
  if (String(first.setup?.hands) !== String(at(challenge.setups, 0).hands)) return null;
  const state = stateOf(stored);
  if (!state || state.match.deals.length !== challenge.setups.length) return null;
  const { game, rules, players } = state.terms;
  const setups = state.match.deals.map(({ setup }) => setup);
  if (at(players, 1).bot !== challenge.level) return null;
  const own = { ...challenge, game, rules, setups };
  if (challengePath(own) !== challengePath(challenge)) return null;
  const points = state.match.outcomes.map((outcome) => at(outcome.points, 0));
  return { points, assisted: state.assisted };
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
