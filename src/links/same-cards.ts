import { at } from '../cards/at.ts';
import { makeDay } from '../club/day.ts';
import { LEVELS } from '../engine/bot.ts';
import type { DigitReader } from '../engine/digits.ts';
import { FORMATS, replayRecord } from '../games/formats.ts';
import type { PlayedMatch } from '../table/played-match.ts';
import { type Challenge, readGame, readPlayer, writeGame, writePlayer } from './content.ts';
import { type Opened, seal, unseal } from './envelope.ts';
import { readChallengeVersion1 } from './version-1.ts';

export const MOST_DEALS = 200;

export function challengePath(challenge: Challenge): string {
  const { game, level, setups, sender, day } = challenge;
  return seal('same-cards', (digits) => {
    writeGame(digits, challenge);
    digits.name(level);
    digits.count(setups.length - 1);
    for (const setup of setups) FORMATS[game].writeSetup(digits, setup);
    for (const points of sender.points) digits.integer(points);
    digits.flag(sender.assisted);
    writePlayer(digits, sender.name);
    digits.flag(sender.again ?? false);
    digits.flag(day !== undefined);
    for (const part of day?.split('-') ?? []) digits.count(Number(part));
  });
}

function readVersion2(digits: DigitReader): Challenge {
  const { game, rules } = readGame(digits);
  const level = digits.name(LEVELS);
  const length = digits.count(MOST_DEALS - 1) + 1;
  const setups = Array.from({ length }, () => FORMATS[game].readSetup(digits));
  const points = setups.map(() => digits.integer());
  const assisted = digits.flag();
  const name = readPlayer(digits);
  const sender = { points, assisted, name, ...(digits.flag() && { again: true as const }) };
  const day = digits.flag() && makeDay(digits.count(), digits.count(), digits.count());
  return { game, rules, level, setups, sender, ...(day && { day }) };
}

export function readChallenge(link: string): Opened<Challenge> {
  return unseal('same-cards', link, { 1: readChallengeVersion1, 2: readVersion2 });
}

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
    sender: { name: person.name, points, assisted, again: terms.again },
    day: terms.day,
  };
}
