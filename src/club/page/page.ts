// The club's page: one HTML file that has no script, fetches nothing and holds no link.
import { GAME_IDS } from '../../games/list.ts';
import type { Language } from '../../words/language.ts';
import { type Day, yearOf } from '../day.ts';
import { MARKS, PAGE_VERSION, PARTS } from '../files/common/page-marks.ts';
import type { ClubFile } from '../files/json.ts';
import { byDate, type MatchResult } from '../result.ts';
import { gameSection } from './game.ts';
import { withTurns } from './list.ts';
import { html, Markup } from './markup.ts';
import { PAGE_STYLE } from './style.ts';
import { type Wording, wordingIn } from './wording.ts';

/** Earlier names are left out: a member may have changed theirs to be rid of it. */
export type PublishedClub = Omit<ClubFile, 'aliases'>;

/** Each sign is followed by the mark that keeps a phone from drawing it as an emoji. */
const SUITS = html`♠\ufe0e <span>♥\ufe0e</span> ♣\ufe0e <span>♦\ufe0e</span>`;

/** The game that is played most comes first. */
function gameSections(results: readonly MatchResult[], today: Day, wording: Wording): Markup[] {
  const all = withTurns(byDate(results));
  return GAME_IDS.map((game) => ({ game, listed: all.filter((it) => it.result.game === game) }))
    .filter(({ listed }) => listed.length > 0)
    .sort((a, b) => b.listed.length - a.listed.length)
    .map(({ game, listed }) => gameSection(game, listed, yearOf(today), wording));
}

export function clubPage(club: PublishedClub, language: Language, today: Day): string {
  const { name, about, results } = club;
  const wording = wordingIn(language);
  const { text } = wording;
  const heading = name ? html`<bdi class="${PARTS.name}">${name}</bdi>` : text.untitled;
  const ownText = html`<section class="panel about">
    <h2>${text.about}</h2>
    <p class="${PARTS.about}" dir="auto">${about}</p>
    </section>`;
  const page = html`<!doctype html>
    <html lang="${language}">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="format-detection" content="telephone=no">
    <title>${name ?? text.untitled}</title>
    <style>${new Markup(PAGE_STYLE)}</style>
    </head>
    <body>
    <div class="stikk" ${MARKS.page}="${PAGE_VERSION}">
    <header><p class="suits" aria-hidden="true">${SUITS}</p><h1>${heading}</h1></header>
    <main>
    ${Boolean(about) && ownText}
    ${results.length === 0 && html`<p class="panel">${text.empty}</p>`}
    ${gameSections(results, today, wording)}
    </main>
    <footer class="${PARTS.end}">
    <p>${text.asOf(wording.date({ date: today }))}</p><p>${text.madeWith}</p>
    </footer>
    </div>
    </body>
    </html>\n`;
  return page.source;
}
