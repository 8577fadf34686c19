import * as z from 'zod';
import { nameSchema } from '../../club/schema.ts';
import { LEVELS } from '../../engine/bot.ts';
import { readChoice } from '../../engine/shape.ts';
import { GAME_IDS, GAMES, parseGameId } from '../../games/list.ts';
import { checkedRules } from '../../online/lobby.ts';
import { type Move, type NewTable, PHRASES, TableError } from '../../online/protocol.ts';
import { checked, secretSchema } from '../checked.ts';

const LONGEST_ID = 100;

const level = z.enum(LEVELS);
const wish = z.enum(['human', ...LEVELS]);

const newTableSchema = z.object({
  game: z.preprocess((name) => parseGameId(String(name)), z.enum(GAME_IDS)),
  rules: z.unknown().optional(),
  seats: z.array(wish).nullish(),
  lobby: z.boolean().nullish(),
  club: z.string().optional(),
});
const moveSchema = z.object({ id: z.string().min(1).max(LONGEST_ID), decision: z.int() });

export const nameOnlySchema = z.object({ name: nameSchema });
export const seatingSchema = nameOnlySchema.extend({ token: secretSchema.optional() });
export const phraseSchema = z.object({ phrase: z.enum(PHRASES) });
export const standInSchema = z.object({ seat: z.int().min(0) });
export const startSchema = z.object({ level: level.default('medium') }).prefault({});
export const termsSchema = z.object({
  rules: z.unknown().optional(),
  seats: z.array(z.union([wish, nameOnlySchema])).optional(),
});
export const helloSchema = z.object({
  token: z.string().nullable().default(null),
  hidden: z.boolean().default(false),
});

export function newTableIn(body: unknown): NewTable {
  const { game, rules, seats, lobby, club } = checked(newTableSchema, body);
  return {
    game,
    rules: checkedRules(game, rules),
    seats: seats ?? Array.from({ length: GAMES[game].seats }, () => 'human'),
    lobby: lobby ?? false,
    club,
  };
}

export function moveIn(body: unknown): Move {
  const { id, decision } = checked(moveSchema, body);
  const choice = readChoice(body);
  if (!choice.ok) throw new TableError('bad-request', choice.error.message);
  return { ...choice.value, id, decision };
}
