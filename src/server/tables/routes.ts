import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { Caller, Hall } from '../../online/hall.ts';
import { type TableCommands, TableError } from '../../online/protocol.ts';
import { checked } from '../checked.ts';
import type { Database } from '../database.ts';
import { ACTIONS_A_MINUTE, NEW_TABLES_AN_HOUR, TABLE_READS_A_MINUTE } from '../limits.ts';
import { bearerIn, safeId } from '../secrets.ts';
import { tieToClub } from './club-tie.ts';
import {
  moveIn,
  nameOnlySchema,
  newTableIn,
  phraseSchema,
  seatingSchema,
  standInSchema,
  startSchema,
  termsSchema,
} from './requests.ts';

type Handlers = Record<keyof TableCommands, (caller: Caller, body: unknown) => Promise<unknown>>;

function limitedTo(max: number, timeWindow: string): RouteShorthandOptions {
  return { config: { rateLimit: { max, timeWindow } } };
}

const NEW_TABLES = limitedTo(NEW_TABLES_AN_HOUR, '1 hour');
const OWN_LIMITS: Partial<Record<string, RouteShorthandOptions>> = {
  actions: limitedTo(ACTIONS_A_MINUTE, '1 minute'),
  rematch: NEW_TABLES,
};

export function tableIn({ params }: FastifyRequest): string {
  return safeId((params as { id: string }).id);
}

function callerOf(request: FastifyRequest): Caller {
  const { authorization } = request.headers;
  const token = bearerIn(authorization);
  if (authorization !== undefined && token === null) {
    throw new TableError('wrong-token', 'The Authorization header must be "Bearer TOKEN"');
  }
  return { table: tableIn(request), token };
}

function handlersFor(hall: Hall): Handlers {
  return {
    seats: (caller, body) => hall.sit(caller, checked(seatingSchema, body)),
    actions: (caller, body) => hall.move(caller, moveIn(body)),
    phrases: (caller, body) => hall.say(caller, checked(phraseSchema, body).phrase),
    'stand-in': (caller, body) => hall.standIn(caller, checked(standInSchema, body).seat),
    return: (caller) => hall.comeBack(caller),
    rematch: (caller) => hall.rematch(caller),
    leave: (caller) => hall.leave(caller),
    terms: (caller, body) => hall.setTerms(caller, checked(termsSchema, body)),
    remove: (caller, body) => hall.remove(caller, checked(nameOnlySchema, body).name),
    start: (caller, body) => hall.start(caller, checked(startSchema, body).level),
    reissue: (caller, body) => hall.reissue(caller, checked(seatingSchema, body)),
  };
}

export function addTableRoutes(api: FastifyInstance, hall: Hall, database: Database): void {
  api.post('/tables', NEW_TABLES, async ({ body, headers }) => {
    const wanted = newTableIn(body);
    if (wanted.club === undefined) return hall.create(wanted, null);
    const access = { id: wanted.club, key: bearerIn(headers.authorization) };
    return hall.create(wanted, await tieToClub(database, access));
  });

  const reads = limitedTo(TABLE_READS_A_MINUTE, '1 minute');
  api.get('/tables/:id', reads, async (request) => hall.read(callerOf(request)));

  api.get('/tables/:id/records', async (request) => hall.records(callerOf(request)));

  for (const [name, handle] of Object.entries(handlersFor(hall))) {
    api.post(`/tables/:id/${name}`, OWN_LIMITS[name] ?? {}, async (request) => {
      return (await handle(callerOf(request), request.body)) ?? {};
    });
  }
}
