// What is being played in a club: at its online tables, and on its score pads.

import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { UnderWayReply } from '../../online/listed-table.ts';
import type { TableService } from '../../online/service/table-service.ts';
import { findAsEditor, findClub, lockAsEditor } from '../clubs/clubs.ts';
import { followedPad, keepReport, padsUnderWay, reportIn } from '../clubs/live-pads.ts';
import { accessOf } from '../clubs/routes.ts';
import { LIVE_READS_A_MINUTE, NAME_LISTS_A_MINUTE, PAD_BODY } from '../common/limits.ts';
import { safeId } from '../common/secrets.ts';
import { addressOf, askerOf } from '../http/asker.ts';
import { checked } from '../http/body.ts';
import { limitedTo } from '../http/rates.ts';
import type { RouteSetting } from '../http/setting.ts';
import { ClubListing, openRows } from './club-listing.ts';
import { namesFor } from './club-tie.ts';

interface Named {
  Params: { id: string; pad: string };
}

const padIdSchema = z.string().regex(/^[\w-]{1,100}$/, 'must be 1 to 100 letters, digits, _ or -');

export function addClubTableRoutes(
  api: FastifyInstance,
  service: TableService,
  setting: RouteSetting,
): void {
  const { database, room } = setting;
  const listing = new ClubListing(service.tables);
  const polled = limitedTo(LIVE_READS_A_MINUTE, '1 minute');

  const nameLists = limitedTo(NAME_LISTS_A_MINUTE, '1 minute');
  api.get<Named>('/tables/:id/names', nameLists, async (request, reply) => {
    const state = await service.tables.stateOf(safeId(request.params.id));
    return namesFor(setting, state, askerOf(request, reply));
  });

  api.get<Named>('/clubs/:id/live', polled, async (request): Promise<UnderWayReply> => {
    const now = service.now();
    const { rows, pads } = await database.read(async (db) => {
      const club = await findClub(db, accessOf(request));
      return { rows: await openRows(db, club.id, now), pads: await padsUnderWay(db, club, now) };
    });
    return { now, tables: await listing.list(rows, now), pads };
  });

  api.get<Named>('/clubs/:id/pads/:pad', polled, (request) =>
    database.read(async (db) =>
      followedPad(db, await findClub(db, accessOf(request)), request.params.pad, service.now()),
    ),
  );

  api.post<Named>('/clubs/:id/pads/:pad', { bodyLimit: PAD_BODY }, async (request) => {
    const access = accessOf(request);
    // Before the deals are scored. The key is checked again once the club is locked.
    await database.read((db) => findAsEditor(db, access));
    const [pad, report] = [
      checked(padIdSchema, request.params.pad, ['id']),
      reportIn(request.body),
    ];
    return room.spend(addressOf(request), 'small', (mayGrow) =>
      database.write(async (db) =>
        keepReport(db, await lockAsEditor(db, access), pad, report, service.now(), mayGrow),
      ),
    );
  });
}
