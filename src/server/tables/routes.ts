import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import * as z from 'zod';
import { nameSchema } from '../../club/schema.ts';
import { LEVELS } from '../../engine/bot.ts';
import { readChoice } from '../../engine/shape.ts';
import { GAME_IDS, GAMES, parseGameId } from '../../games/list.ts';
import {
  type MoveCommand,
  type NewTable,
  PACES,
  PHRASES,
  type TableCommands,
  TableError,
} from '../../online/protocol.ts';
import { checkedRules } from '../../online/service/lobby.ts';
import type { Caller, TableService } from '../../online/service/table-service.ts';
import { FACES } from '../../words/faces.ts';
import {
  ACTIONS_A_MINUTE,
  CATCH_UPS_A_MINUTE,
  NEW_TABLES_AN_HOUR,
  TABLE_READS_A_MINUTE,
} from '../common/limits.ts';
import { bearerIn, safeId } from '../common/secrets.ts';
import { addressOf, askerOf } from '../http/asker.ts';
import { checked, secretSchema } from '../http/body.ts';
import { limitedTo } from '../http/rates.ts';
import { assertAdmitted, type RouteSetting } from '../http/setting.ts';
import { bytesOfMatch, chargeFor } from './charges.ts';
import { addClubTableRoutes } from './club-routes.ts';
import { tieToClub } from './club-tie.ts';

const LONGEST_ID = 100;

const level = z.enum(LEVELS);
const pace = z.enum(PACES);
const seatNumber = z.int().min(0);
const wish = z.enum(['human', ...LEVELS]);

const newTableSchema = z.object({
  game: z.preprocess(
    (name) => (typeof name === 'string' ? parseGameId(name) : name),
    z.enum(GAME_IDS),
  ),
  rules: z.unknown().optional(),
  seats: z.array(wish).nullish(),
  lobby: z.boolean().nullish(),
  pace: pace.nullish(),
  club: z.string().optional(),
});
const moveSchema = z.object({ id: z.string().min(1).max(LONGEST_ID), decision: z.int() });

const nameOnlySchema = z.object({ name: nameSchema });
const seatingSchema = nameOnlySchema.extend({ token: secretSchema.optional() });
const sittingSchema = seatingSchema.extend({ hostToken: z.string().optional() });
const phraseSchema = z.object({ phrase: z.enum(PHRASES) });
const standInSchema = z.object({ seat: seatNumber });
const faceSchema = z.object({ face: z.enum(FACES) });
const switchSchema = z.object({ on: z.boolean() });
const offerSchema = switchSchema.extend({ seat: seatNumber });
const renameSchema = nameOnlySchema.extend({ seat: seatNumber.optional() });
const heirSchema = nameOnlySchema.partial().prefault({});
const missedSchema = z.object({ after: z.coerce.number().int().min(0).optional() });
const startSchema = z.object({ level: level.default('medium') }).prefault({});
const termsSchema = z.object({
  rules: z.unknown().optional(),
  seats: z.array(z.union([wish, nameOnlySchema])).optional(),
  pace: pace.optional(),
});
export const helloSchema = z.object({
  token: z.string().nullable().default(null),
  hidden: z.boolean().default(false),
  again: z.boolean().default(false),
});

function newTableIn(body: unknown): NewTable {
  const { game, rules, seats, lobby, pace, club } = checked(newTableSchema, body);
  return {
    game,
    rules: checkedRules(game, rules),
    seats: seats ?? Array.from({ length: GAMES[game].seats }, () => 'human'),
    lobby: lobby ?? false,
    pace: pace ?? 'live',
    club,
  };
}

function moveIn(body: unknown): MoveCommand {
  const { id, decision } = checked(moveSchema, body);
  const choice = readChoice(body);
  if (!choice.ok) throw new TableError('bad-request', choice.error.message);
  return { ...choice.value, id, decision };
}

type Handlers = Record<keyof TableCommands, (caller: Caller, body: unknown) => Promise<unknown>>;

const NEW_TABLES = limitedTo(NEW_TABLES_AN_HOUR, '1 hour');
const OWN_LIMITS: Partial<Record<string, RouteShorthandOptions>> = {
  actions: limitedTo(ACTIONS_A_MINUTE, '1 minute'),
  rematch: NEW_TABLES,
};

export function tableIn({ params }: FastifyRequest): string {
  return safeId((params as { id: string }).id);
}

export function callerOf(request: FastifyRequest): Caller {
  const { authorization } = request.headers;
  const token = bearerIn(authorization);
  if (authorization !== undefined && token === null) {
    throw new TableError('wrong-token', 'The Authorization header must be "Bearer TOKEN"');
  }
  return { table: tableIn(request), token };
}

function handlersFor(service: TableService): Handlers {
  return {
    seats: (caller, body) => service.sit(caller, checked(sittingSchema, body)),
    actions: (caller, body) => service.move(caller, moveIn(body)),
    phrases: (caller, body) => service.say(caller, checked(phraseSchema, body).phrase),
    'stand-in': (caller, body) => service.standIn(caller, checked(standInSchema, body).seat),
    return: (caller) => service.comeBack(caller),
    rematch: (caller) => service.rematch(caller),
    leave: (caller) => service.leave(caller),
    forced: (caller, body) => service.setForced(caller, checked(switchSchema, body).on),
    face: (caller, body) => service.setFace(caller, checked(faceSchema, body)),
    rename: (caller, body) => service.rename(caller, checked(renameSchema, body)),
    'take-over': (caller) => service.takeOver(caller),
    host: (caller, body) => service.handOver(caller, checked(heirSchema, body).name),
    offer: (caller, body) => service.offer(caller, checked(offerSchema, body)),
    terms: (caller, body) => service.setTerms(caller, checked(termsSchema, body)),
    remove: (caller, body) => service.remove(caller, checked(nameOnlySchema, body).name),
    start: (caller, body) => service.start(caller, checked(startSchema, body).level),
    reissue: (caller, body) => service.reissue(caller, checked(seatingSchema, body)),
  };
}

export function addTableRoutes(
  api: FastifyInstance,
  service: TableService,
  setting: RouteSetting,
): void {
  const { jobs, room } = setting;
  api.post('/tables', NEW_TABLES, async (request, reply) => {
    const wanted = newTableIn(request.body);
    await assertAdmitted(setting, request, 'tables');
    await room.assertRoom(addressOf(request));
    const key = bearerIn(request.headers.authorization);
    const { club: id } = wanted;
    const tie =
      id === undefined ? null : await tieToClub(jobs, { id, key }, askerOf(request, reply));
    const made = await service.create(wanted, tie);
    room.charge(addressOf(request), 'large', bytesOfMatch(wanted));
    return made;
  });

  addClubTableRoutes(api, service, setting);

  const reads = limitedTo(TABLE_READS_A_MINUTE, '1 minute');
  api.get('/tables/:id', reads, async (request) => service.read(callerOf(request)));

  api.get('/tables/:id/records', async (request) => service.records(callerOf(request)));

  api.get('/tables/:id/missed', limitedTo(CATCH_UPS_A_MINUTE, '1 minute'), async (request) =>
    service.missed(
      callerOf(request),
      checked(missedSchema, { ...(request.query as object) }).after,
    ),
  );

  for (const [name, handle] of Object.entries(handlersFor(service))) {
    api.post(`/tables/:id/${name}`, OWN_LIMITS[name] ?? {}, async (request) => {
      const caller = callerOf(request);
      const carryOut = (): Promise<unknown> => handle(caller, request.body);
      // A move has been paid for with its table.
      const asked = { name, table: caller.table, address: addressOf(request) };
      return (
        (await (name === 'actions' ? carryOut() : chargeFor(service, room, asked, carryOut))) ?? {}
      );
    });
  }
}
