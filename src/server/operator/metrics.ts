// Figures for Prometheus, on a port of their own. No label holds a link, a name or an address.
import { createServer, type Server } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { TableService } from '../../online/service/table-service.ts';
import { latestBackup } from '../backup/daily.ts';
import { backupFolderOf } from '../db/connect.ts';
import { refusals } from '../http/errors.ts';
import type { RouteSetting } from '../http/setting.ts';
import { usedBytes } from '../storage/room.ts';

const MOVES = '/api/tables/:id/actions';
const MOVE_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5];

type Reading = () => number | Promise<number>;

function readings(
  app: FastifyInstance,
  setting: RouteSetting,
  { tables }: TableService,
): [string, string, Reading][] {
  const { database, room, inFlight } = setting;
  async function backupTime(): Promise<number> {
    const backup = await latestBackup(backupFolderOf(database.location));
    return backup ? Date.parse(backup.made) / 1000 : 0;
  }
  return [
    ['tables', 'Online tables in memory', () => tables.count],
    ['sockets', 'Open sockets', () => app.websocketServer.clients.size],
    ['receiving_bytes', 'Bodies of requests in memory', () => inFlight.bytes.in],
    ['sending_bytes', 'Bodies of replies in memory', () => inFlight.bytes.out],
    ['storage_bytes', 'What is stored', () => database.read((db) => usedBytes(db, database.kind))],
    ['storage_limit_bytes', 'Where new things are refused', () => room.mostBytes],
    ['last_backup_timestamp_seconds', 'The latest backup in the data folder, or 0', backupTime],
  ];
}

/** Call it before the routes are added. The server that it returns is not yet listening. */
export function metricsServer(
  app: FastifyInstance,
  setting: RouteSetting,
  service: TableService,
): Server {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const [name, help, read] of readings(app, setting, service)) {
    new Gauge({
      name: `stikk_${name}`,
      help,
      registers,
      // A database that is down must not hide the other figures.
      async collect(): Promise<void> {
        this.set(await Promise.resolve(read()).catch(() => Number.NaN));
      },
    });
  }

  const moves = new Histogram({
    name: 'stikk_move_seconds',
    help: 'From the arrival of a move until it is stored and answered',
    buckets: MOVE_SECONDS,
    registers,
  });
  app.addHook('onResponse', (request, reply, done) => {
    if (request.routeOptions.url === MOVES && reply.statusCode === 200)
      moves.observe(reply.elapsedTime / 1000);
    done();
  });

  const refused = new Counter({
    name: 'stikk_refusals_total',
    help: 'Refused requests, by their code',
    labelNames: ['code'],
    registers,
  });
  const count = (code: string): void => refused.inc({ code });
  refusals.on('refusal', count);

  const server = createServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'content-type': registry.contentType })
        .end(await registry.metrics());
  });
  app.addHook('onClose', async () => {
    refusals.off('refusal', count);
    server.close().closeAllConnections();
  });
  return server;
}
