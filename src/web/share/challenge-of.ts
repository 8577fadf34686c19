import { at } from '../../cards/at.ts';
import type { PlayedMatch } from '../../coach/played-match.ts';
import { replayRecord } from '../../games/records.ts';
import { type Challenge, MOST_DEALS } from './challenge.ts';

/** Null unless one person has finished the match against bots of one level. */
export function challengeOf(match: PlayedMatch): Challenge | null {
  const { terms, seat, records, finished, assisted } = match;
  const [person, ...bots] = terms.players;
  const level = bots[0]?.bot;
  const isSolo = !terms.online && seat === 0 && bots.every(({ bot }) => bot === level);
  if (!finished || !isSolo || !person || !level || level === 'random') return null;
  if (records.length === 0 || records.length > MOST_DEALS) return null;

  const deals = records.map(replayRecord).flatMap((deal) => (deal.ok ? [deal.value] : []));
  if (deals.length < records.length) return null;
  const points = deals.map(({ outcome }) => at(outcome.points, seat));
  return {
    game: terms.game,
    rules: terms.rules,
    level,
    setups: deals.map(({ deal }) => deal.setup),
    sender: { name: person.name, points, assisted },
  };
}
