// What is being played in a club: at its online tables, and on its score pads.

import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { UnderWayReply } from '../../online/listed-table.ts';
import type { NamesReply } from '../../online/protocol.ts';
import type { TableService } from '../../online/service/table-service.ts';
import { asEditor, findClub, lockClub } from '../clubs/clubs.ts';
import { followedPad, keepReport, padsUnderWay, reportIn } from '../clubs/live-pads.ts';
import { LIVE_READS_A_MINUTE, NAME_LISTS_A_MINUTE, PAD_BODY } from '../common/limits.ts';
import { bearerIn, safeId } from '../common/secrets.ts';
import { checked } from '../http/body.ts';
import { limitedTo } from '../http/rates.ts';
import type { Database } from '../storage/database.ts';
import { ClubListing, openRows } from './club-listing.ts';
import { namesFor } from './club-tie.ts';

interface Named {
  Params: { id: string; pad: string };
}

const NO_CLUB: NamesReply = { club: null, names: [], renamed: [] };

const padIdSchema = z.string().regex(/^[\w-]{1,100}$/, 'must be 1 to 100 letters, digits, _ or -');

export function addClubTableRoutes(
  api: FastifyInstance,
  service: TableService,
  database: Database,
): void {
  const listing = new ClubListing(service.tables);
  const polled = limitedTo(LIVE_READS_A_MINUTE, '1 minute');

  const nameLists = limitedTo(NAME_LISTS_A_MINUTE, '1 minute');
  api.get<Named>('/tables/:id/names', nameLists, async ({ params }): Promise<NamesReply> => {
    const state = await service.tables.stateOf(safeId(params.id));
    return state.club ? namesFor(database, state.club, state) : NO_CLUB;
  });

  api.get<Named>('/clubs/:id/live', polled, async ({ params }): Promise<UnderWayReply> => {
    const now = service.now();
    const { rows, pads } = await database.read(async (db) => {
      const club = await findClub(db, params.id);
      return { rows: await openRows(db, club.id, now), pads: await padsUnderWay(db, club, now) };
    });
    return { now, tables: await listing.list(rows, now), pads };
  });

  api.get<Named>('/clubs/:id/pads/:pad', polled, ({ params }) =>
    database.read(async (db) =>
      followedPad(db, await findClub(db, params.id), params.pad, service.now()),
    ),
  );

  api.post<Named>('/clubs/:id/pads/:pad', { bodyLimit: PAD_BODY }, async (request) => {
    const { id, pad } = request.params;
    const key = bearerIn(request.headers.authorization);
    // Before the deals are scored. The key is checked again once the club is locked.
    asEditor(await database.read((db) => findClub(db, id)), key);
    const [padId, report] = [checked(padIdSchema, pad, ['id']), reportIn(request.body)];
    return database.write(async (db) =>
      keepReport(db, asEditor(await lockClub(db, id), key), padId, report, service.now()),
    );
  });
}
