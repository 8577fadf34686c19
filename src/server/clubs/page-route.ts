// A club's live page: the one reply that another site may frame. It lies under /api/, as an
// installed app answers every other address itself.
import { createHash } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Day, localDay } from '../../club/day.ts';
import { ClubError } from '../../club/ledger/ledger.ts';
import { clubPage } from '../../club/page/page.ts';
import { PAGE_STYLE } from '../../club/page/style.ts';
import { PAGE_TEXTS } from '../../club/page/text.ts';
import type { MatchResult } from '../../club/result.ts';
import { LANGUAGES } from '../../words/language.ts';
import type { Queries } from '../db/engine.ts';
import { addressOf } from '../http/asker.ts';
import type { RouteSetting } from '../http/setting.ts';
import type { ServerJob } from '../work/job.ts';
import { markOf } from './clubs.ts';
import { PageCache, packPage, type WrittenPage } from './page-cache.ts';
import { findPublicClub, type PublicClub } from './public-pages.ts';
import { entriesInLots } from './reading.ts';
import { SqlLedger } from './sql-ledger.ts';
import { readSettled } from './staging.ts';

const STYLE_HASH = createHash('sha256').update(PAGE_STYLE).digest('base64');
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${STYLE_HASH}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join(';');

/** Nothing tells which language the visitor of a page that is gone would have had. */
const GONE = LANGUAGES.map((language) => PAGE_TEXTS[language].gone).join('\n\n');

async function publicClub(db: Queries, pageId: string): Promise<PublicClub> {
  const club = await findPublicClub(db, pageId);
  if (!club) throw new ClubError('no-club', 'There is no public page at this address');
  return club;
}

/** Other heavy jobs wait while a page is written, so that of a larger club is let rest. */
const LARGE_CLUB = 1_000_000;
const REST_MS = 2 * 60_000;

async function editionOf(
  db: Queries,
  pageId: string,
  today: Day,
): Promise<{ edition: string; restMs: number }> {
  const club = await publicClub(db, pageId);
  const mark = await markOf(db, club, club.revision);
  const edition = [club.revision, mark, club.language, today].join(' ');
  return { edition, restMs: club.characters > LARGE_CLUB ? REST_MS : 0 };
}

/** In characters. With all its details, its page would be more than a browser can show. */
const HUGE_CLUB = 10_000_000;

function withoutDetails({
  date,
  yearOnly,
  game,
  winners,
  players,
  totals,
  withBots,
}: MatchResult): MatchResult {
  return { date, yearOnly, game, winners, players, totals, withBots };
}

export const PUBLIC_PAGE: ServerJob<{ readonly id: string; readonly today: Day }, WrittenPage> = {
  name: "write a club's page",
  run(database, { id, today }) {
    async function write(db: Queries, club: PublicClub): Promise<WrittenPage> {
      const isHuge = club.characters > HUGE_CLUB;
      const results: MatchResult[] = [];
      for await (const lot of entriesInLots(db, club, new SqlLedger(db, club))) {
        for (const { result } of lot) results.push(isHuge ? withoutDetails(result) : result);
      }
      const { name, about, language } = club;
      return packPage(clubPage({ name, about, results }, language, today));
    }
    return readSettled(database, (db) => publicClub(db, id), write);
  },
};

/** Runs after the hooks that give every reply its headers. A refusal keeps those. */
async function allowFraming(_request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (reply.statusCode >= 400) return;
  reply.removeHeader('x-frame-options');
  reply.headers({
    'content-security-policy': POLICY,
    'cross-origin-resource-policy': 'cross-origin',
    // It may be kept, but is asked about at each visit, so a change or a switch shows at once.
    'cache-control': 'no-cache',
  });
}

export function addPageRoute(
  api: FastifyInstance,
  { database, jobs, inFlight }: RouteSetting,
): void {
  const cache = new PageCache();
  api.get('/pages/:id', { onSend: allowFraming }, async (request, reply) => {
    const { id } = request.params as { id: string };
    const today = localDay(new Date());
    // Others may come to wait for the same page, so the work goes on if this visitor leaves.
    const write = (): Promise<WrittenPage> =>
      jobs.runHeavy(PUBLIC_PAGE, { id, today }, { address: addressOf(request) });
    try {
      const { edition, restMs } = await database.read((db) => editionOf(db, id, today));
      const { etag, gzipped } = await cache.get(id, edition, write, restMs);
      reply.header('etag', etag);
      if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
      const type = 'text/html; charset=utf-8';
      return await inFlight.longReplies.send(reply, {
        edition: etag,
        type,
        make: async () => gzipped,
      });
    } catch (error) {
      const isPerson = request.headers.accept?.includes('text/html');
      if (!(error instanceof ClubError && error.code === 'no-club' && isPerson)) throw error;
      return reply.code(404).type('text/plain; charset=utf-8').send(GONE);
    }
  });
}
