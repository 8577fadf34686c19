// A club's live page: the one reply that another site may frame. It lies under /api/, as an
// installed app answers every other address itself.
import { createHash } from 'node:crypto';
import { createGunzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Day, localDay } from '../../club/day.ts';
import { ClubError } from '../../club/ledger/ledger.ts';
import { clubDataOf } from '../../club/ledger/view.ts';
import { clubPage } from '../../club/page/page.ts';
import { PAGE_STYLE } from '../../club/page/style.ts';
import { PAGE_TEXTS } from '../../club/page/text.ts';
import { LANGUAGES } from '../../words/language.ts';
import type { Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { markOf, readLedger } from './clubs.ts';
import { PageCache, type WrittenPage } from './page-cache.ts';
import { findPublicClub, type PublicClub } from './public-pages.ts';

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

/** Others wait while a page is written, so that of a club with more characters is let rest. */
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

async function writePage(database: Database, pageId: string, today: Day): Promise<string> {
  const { ledger, language } = await database.read(async (db) => {
    const { link, language } = await publicClub(db, pageId);
    return { ledger: await readLedger(db, { id: link, key: null }), language };
  });
  const { name, about, entries } = clubDataOf(ledger);
  return clubPage({ name, about, results: entries.map(({ result }) => result) }, language, today);
}

function send({ headers }: FastifyRequest, reply: FastifyReply, page: WrittenPage): FastifyReply {
  reply.header('etag', page.etag);
  if (headers['if-none-match']?.includes(page.etag)) return reply.code(304).send();
  reply.type('text/html; charset=utf-8');
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');
  if (takesGzip) return reply.header('content-encoding', 'gzip').send(page.gzipped);
  return reply.send(createGunzip().end(page.gzipped));
}

/** Runs after the hooks that give every reply its headers. A refusal keeps those. */
async function allowFraming(_request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (reply.statusCode >= 400) return;
  reply.raw.removeHeader('x-frame-options');
  reply.headers({
    'content-security-policy': POLICY,
    'cross-origin-resource-policy': 'cross-origin',
    // It may be kept, but is asked about at each visit, so a change or a switch shows at once.
    'cache-control': 'no-cache',
  });
}

export function addPageRoute(api: FastifyInstance, database: Database): void {
  const cache = new PageCache();
  api.get('/pages/:id', { onSend: allowFraming }, async (request, reply) => {
    const { id } = request.params as { id: string };
    const today = localDay(new Date());
    try {
      const { edition, restMs } = await database.read((db) => editionOf(db, id, today));
      const page = await cache.get(id, edition, () => writePage(database, id, today), restMs);
      return send(request, reply, page);
    } catch (error) {
      const isPerson = request.headers.accept?.includes('text/html');
      if (!(error instanceof ClubError && isPerson)) throw error;
      return reply.code(404).type('text/plain; charset=utf-8').send(GONE);
    }
  });
}
