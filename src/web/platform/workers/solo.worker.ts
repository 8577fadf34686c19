import { expose } from 'comlink';
import { secureRandom } from '../../../cards/random.ts';
import { type BotLevel, decisionRandom, SOLO_SEED } from '../../../engine/bot.ts';
import type { Choice, Request } from '../../../engine/game.ts';
import type { GameId } from '../../../games/list.ts';
import type { Archive } from '../../../history/kept.ts';
import { SoloService } from '../../../solo/service.ts';
import type { PlayedMatch } from '../../../table/played-match.ts';
import { storageName } from '../storage/folder.ts';
import { noteFailure } from '../storage/reloading.ts';
import { indexedDbMatches } from './match-store.ts';

/** On a slow phone a bot thinks less rather than keep the player waiting. */
const THINKING_LIMIT_MS = 900;
/** Nor does a bad connection keep the player waiting for the expert's weights. */
const WEIGHTS_LIMIT_MS = 2000;

const tabs = new BroadcastChannel(storageName('stikk.matches'));

/** The first screen only lists the matches, so the bots come when one is joined. */
const fetchBots = (): Promise<typeof import('../../../games/bots/list.ts')> =>
  import('../../../games/bots/list.ts');

async function think(level: BotLevel, request: Request): Promise<Choice> {
  const { botInTime } = await fetchBots();
  const waited = new Promise((resolve) => setTimeout(resolve, WEIGHTS_LIMIT_MS));
  const bot = await botInTime(request.game as GameId, level, waited, noteFailure);
  const deadline = performance.now() + THINKING_LIMIT_MS;
  const luck = decisionRandom(SOLO_SEED, request);
  return bot(request, luck, { outOfTime: () => performance.now() > deadline });
}

let archive: Archive | undefined;

/** The history brings every format along, which the first deal should not wait for. */
async function* pastMatches(
  game: GameId,
  deals: number,
  except: readonly string[],
): AsyncIterable<PlayedMatch> {
  const scripts = Promise.all([import('../../../history/kept.ts'), import('./archive.ts')]);
  scripts.catch(noteFailure);
  const [{ soloMatchesIn }, { indexedDbArchive }] = await scripts;
  archive ??= indexedDbArchive();
  yield* soloMatchesIn(archive, game, deals, except);
}

function report(fault: unknown): void {
  console.error(fault);
  noteFailure();
}

const service = new SoloService({
  store: indexedDbMatches(),
  pastMatches,
  bundleOf: async (items) => (await import('../storage/bundles.ts')).bundleOf(items),
  random: secureRandom(crypto),
  think,
  callBots: () => void fetchBots().catch(report),
  now: Date.now,
  report,
  tellTabs: (id) => tabs.postMessage(id),
});

tabs.addEventListener('message', (event: MessageEvent<string>) => void service.wake(event.data));
expose(service);
