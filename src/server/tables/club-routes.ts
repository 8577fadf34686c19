// Where tables and clubs meet.

import type { FastifyInstance } from 'fastify';
import type { TableService } from '../../online/service/table-service.ts';
import { NAME_LISTS_A_MINUTE } from '../common/limits.ts';
import { safeId } from '../common/secrets.ts';
import type { Database } from '../storage/database.ts';
import { namesFor } from './club-tie.ts';

interface Named {
  Params: { id: string };
}

const NAME_LISTS = { config: { rateLimit: { max: NAME_LISTS_A_MINUTE, timeWindow: '1 minute' } } };

export function addClubTableRoutes(
  api: FastifyInstance,
  service: TableService,
  database: Database,
): void {
  api.get<Named>('/tables/:id/names', NAME_LISTS, async ({ params }) => {
    const { club } = await service.tables.stateOf(safeId(params.id));
    return { names: club ? await namesFor(database, club) : [] };
  });
}
