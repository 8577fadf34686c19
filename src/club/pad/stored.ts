import * as z from 'zod/mini';
import { SUITS } from '../../cards/card.ts';
import type { Game } from '../../engine/game.ts';
import { parseRules } from '../../engine/options.ts';
import { countShape, listShape, seatShape } from '../../engine/shape.ts';
import { GAME_IDS, GAMES, type GameId } from '../../games/list.ts';
import { isDay } from '../day.ts';
import type { Pad } from './pad.ts';
import { scoreEntry, WHOLE } from './scoring.ts';

const HEAD = z.object({ game: z.enum(GAME_IDS), rules: z.unknown() });

function bodyShape(game: GameId): z.ZodMiniType<Omit<Pad, 'game' | 'rules'>> {
  const { seats } = GAMES[game];
  const seat = seatShape(seats);
  const entry = z.object({
    counts: listShape(z.nullable(countShape(WHOLE[game])), seats),
    queen: z.nullable(seat),
    jack: z.nullable(seat),
    mode: z.nullable(z.enum(['nullo', 'trumf', 'grand'])),
    trump: z.nullable(z.enum(SUITS)),
  });
  const draft = z.extend(entry, { asked: seat });
  return z.object({
    players: listShape(z.string(), seats),
    firstDealer: seat,
    club: z.nullable(z.string()),
    date: z.string().check(z.refine(isDay)),
    startedAt: z.number(),
    deals: z.array(entry),
    next: draft,
    entering: z.boolean(),
    correction: z.nullable(z.object({ index: z.int().check(z.gte(0)), draft })),
    stopped: z.boolean(),
  });
}

/** A pad as it was stored, or null if it is damaged. */
export function readPad(stored: unknown): Pad | null {
  const head = HEAD.safeParse(stored).data;
  if (!head) return null;
  const game: Game = GAMES[head.game];
  const rules = parseRules(game.options, head.rules, 'refuse');
  const body = bodyShape(head.game).safeParse(stored).data;
  if (!rules.ok || !body) return null;

  const pad = { ...body, game: head.game, rules: rules.value } as Pad;
  const addsUp = pad.deals.every((deal) => scoreEntry(pad, deal).line);
  return addsUp && (pad.correction?.index ?? -1) < pad.deals.length ? pad : null;
}
