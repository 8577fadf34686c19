// One game's part of the page. The figures are those of the app's overview.
import { type GameId, gameName } from '../../games/list.ts';
import { MARKS } from '../files/common/page-marks.ts';
import { type MatchResult, withoutBots } from '../result.ts';
import { championsOf, type YearChampions } from '../stats/champions.ts';
import { type PlayerWins, winStats } from '../stats/wins.ts';
import { raceChart, type Series, yearChart } from './charts.ts';
import { datedList, type ListedResult } from './list.ts';
import { type Content, html, joined, type Markup } from './markup.ts';
import { nameOf, type Wording } from './wording.ts';

/** More lines than this cannot be told apart. */
const MOST_DRAWN = 6;
/** A longer table has both charts beside it. */
const SHORT_TABLE = 10;

function panel(
  kind: string,
  title: string,
  content: Markup | undefined,
  notes: readonly (string | false)[],
): Content {
  if (!content) return false;
  const note = notes.filter(Boolean);
  return html`<section class="panel ${kind}">
    <h3>${title}</h3>
    ${content}
    ${note.length > 0 && html`<p class="quiet">${joined(note, ' ')}</p>`}
    </section>\n`;
}

function matchCount(results: readonly MatchResult[], wording: Wording): Content {
  const { text, date, number, list } = wording;
  const [first, last] = [results.at(0), results.at(-1)];
  if (!first || !last) return false;
  const span = date(first) === date(last) ? date(last) : text.span(date(first), date(last));
  return html`<p class="count">
    <b>${number(results.length)}</b> ${text.matches(results.length)} <small>${span}</small>
    </p>
    <p class="latest"><small>${text.latest}</small> <b>${list(last.winners.map(nameOf))}</b></p>`;
}

function seriesOf(players: readonly PlayerWins[]): Series[] {
  const best = players.slice(0, MOST_DRAWN).filter(({ wins }) => wins > 0);
  return best.map(({ name, wins }, place) => ({ name, wins, look: `series-${place}` }));
}

function shares(
  players: readonly PlayerWins[],
  series: readonly Series[],
  wording: Wording,
): Markup {
  const { text, number } = wording;
  const most = players[0]?.wins ?? 1;
  const rows = players.map(
    ({ name, percent, wins }, place) => html`<tr class="${series[place]?.look}">
      <th scope="row">${nameOf(name)}
      <svg aria-hidden="true"><rect width="${Math.ceil((100 * wins) / most)}%" height="100%" rx="4"/></svg>
      </th><td><b>${percent}\u00a0%</b></td><td>${number(wins)}</td></tr>`,
  );
  const head = [text.player, text.share, text.wins].map((it) => html`<th scope="col">${it}</th>`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`;
}

function honours(champions: readonly YearChampions[], { text, number, list }: Wording): Markup {
  const plaques = champions.map(({ year, names, wins, matches, isDecided }) => {
    const score = text.outOf(number(wins), number(matches));
    return html`<li><span class="year">${year}</span> <b>${list(names.map(nameOf))}</b>
      <small>${score}${!isDecided && `, ${text.leading}`}</small></li>`;
  });
  return html`<ul class="honours">${plaques}</ul>`;
}

function statistics(results: readonly MatchResult[], thisYear: number, wording: Wording): Markup {
  const { text } = wording;
  const { players } = winStats(results);
  const series = seriesOf(players);
  const hasMore = players.filter(({ wins }) => wins > 0).length > series.length;
  const topOnly = hasMore && text.topOnly(series.length);
  const shared = results.some(({ winners }) => winners.length > 1) && text.sharedWins;
  const bareYears = results.some(({ yearOnly }) => yearOnly) && text.yearOnly;
  const champions = honours(championsOf(results, thisYear), wording);
  return html`<div class="figures${players.length > SHORT_TABLE && ' crowded'}">
    ${panel('shares', text.whoWins, shares(players, series, wording), [shared])}
    ${panel('over-time', text.race, raceChart(results, series, wording), [topOnly, bareYears])}
    ${panel('by-year', text.byYear, yearChart(results, series), [topOnly])}
    </div>
    ${panel('champions', text.champions, champions, [text.championsNote])}`;
}

/** `listed` are the game's results, oldest first. Those with bots are listed, but not counted. */
export function gameSection(
  game: GameId,
  listed: readonly ListedResult[],
  thisYear: number,
  wording: Wording,
): Markup {
  const counted = withoutBots(listed.map(({ result }) => result));
  const leftOut = listed.length - counted.length;
  return html`<section class="game" ${MARKS.game}="${game}">
    <div class="summary">
    <h2>${gameName(game, wording.language)}</h2>
    ${matchCount(counted, wording)}
    ${leftOut > 0 && html`<p class="quiet">${wording.text.leftOut(leftOut)}</p>`}
    </div>
    ${counted.length > 0 && statistics(counted, thisYear, wording)}
    ${datedList(listed, wording)}
    </section>\n`;
}
