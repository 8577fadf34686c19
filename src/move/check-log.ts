// A solo match's log, as it comes from a file.
import * as z from 'zod/mini';
import { sortCards } from '../cards/card.ts';
import { DigitReader, DigitWriter } from '../engine/digits.ts';
import type { Setup } from '../engine/game.ts';
import { CARD, CARDS, countShape, listShape, readRules } from '../engine/shape.ts';
import { FORMATS } from '../games/formats.ts';
import { GAME_IDS, GAMES, type GameId } from '../games/list.ts';
import {
  ID,
  listOf,
  MOMENT,
  MOST_DEALS,
  NAME,
  PLAYERS,
  SEAT,
  SET_DEALS,
} from '../history/check.ts';
import { MATCH_VERSION, type StoredMatch } from '../solo/stored-match.ts';
import type { TableEvent } from '../table/state.ts';

const MOST_EVENTS = 200_000;

const SETUP = z.looseObject({ hands: listShape(CARDS) });
const ACTION = z.union([
  z.object({ seat: SEAT, card: CARD }),
  z.object({ seat: SEAT, cards: CARDS }),
]);
const EVENT = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deal'), setup: SETUP }),
  z.object({ type: z.literal('action'), action: ACTION }),
  z.object({ type: z.literal('undo'), seat: SEAT }),
]);
const SENDER = z.object({
  points: listOf(z.int(), MOST_DEALS),
  assisted: z.boolean(),
  again: SET_DEALS.again,
  name: NAME,
});
const LOG = z.object({
  version: countShape(MATCH_VERSION),
  id: ID,
  startedAt: MOMENT,
  playedAt: MOMENT,
  terms: z.object({
    game: z.enum(GAME_IDS),
    rules: z.unknown(),
    players: PLAYERS,
    ...SET_DEALS,
  }),
  events: listOf(EVENT, MOST_EVENTS),
  hinted: z.optional(z.literal(true)),
  origin: z.optional(z.object({ kind: z.literal('same-cards'), sender: SENDER })),
  setups: z.optional(listOf(SETUP, MOST_DEALS)),
});

/** A link can only hold a real shuffle, so one that comes through a link unchanged is real. */
function checkSetup(game: GameId, given: Setup): Setup {
  const written = new DigitWriter();
  FORMATS[game].writeSetup(written, given);
  const read = FORMATS[game].readSetup(new DigitReader(written.text));
  const keyOf = (setup: Setup): string =>
    JSON.stringify({ ...setup, hands: setup.hands.map(sortCards) }, Object.keys(read));
  if (keyOf(read) !== keyOf(given)) throw new RangeError('This is no shuffle of one pack');
  return { ...read, hands: given.hands };
}

function isSolo({ terms, events, origin, setups }: StoredMatch): boolean {
  const { game, players, dealCount } = terms;
  const people = players.filter(({ bot }) => bot === null);
  const deals = events.filter(({ type }) => type === 'deal').length;
  const isSet = setups?.length === dealCount && origin?.kind === 'same-cards';
  return (
    players.length === GAMES[game].seats &&
    people.length === 1 &&
    deals > 0 &&
    deals <= MOST_DEALS &&
    (!origin || (isSet && origin.sender.points.length === dealCount))
  );
}

/** Null unless Stikk could have written it. The moves are checked when it is replayed. */
export function checkLog(input: unknown): StoredMatch | null {
  try {
    const { terms, events, setups, ...fields } = LOG.parse(input);
    const { game } = terms;
    const checkEvent = (event: TableEvent): TableEvent =>
      event.type === 'deal' ? { type: 'deal', setup: checkSetup(game, event.setup) } : event;
    const log: StoredMatch = {
      ...fields,
      status: 'open',
      terms: { ...terms, rules: readRules(GAMES[game].options, terms.rules) },
      events: events.map(checkEvent),
      ...(setups && { setups: setups.map((setup) => checkSetup(game, setup)) }),
    };
    return isSolo(log) ? log : null;
  } catch {
    return null;
  }
}
