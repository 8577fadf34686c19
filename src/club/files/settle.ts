// Makes results of the drafts: settles each one's date, game and winners, and checks the whole.
import { leadingSeats } from '../../engine/seats.ts';
import { DEFAULT_GAME, GAMES, type GameId, parseGameId } from '../../games/list.ts';
import { nameKey } from '../../input/names.ts';
import type { Day } from '../day.ts';
import { LIMITS, type MatchResult } from '../result.ts';
import { resultSchema } from '../schema.ts';
import { calendarFor, inPlayingOrder, type Listed } from './calendar.ts';
import type { FoundResult, Sheet } from './common/draft.ts';
import type { Findings, ProblemCode } from './common/findings.ts';
import { gamesIn } from './lists/prose.ts';
import { withoutRepeats } from './repeats.ts';
import type { TableOptions } from './roles/tables.ts';
import { titlesOf } from './titles.ts';

export interface ReadOptions extends TableOptions {
  readonly today: Day;
}

function faultIn({ winners, players = [], note = '' }: MatchResult): [ProblemCode, string?] {
  const long = [...winners, ...players].find((name) => name.length > LIMITS.nameLength);
  if (long) return ['long-name', long];
  if (note.length > LIMITS.noteLength) return ['long-note'];
  if (Math.max(winners.length, players.length) > LIMITS.players) return ['too-many-players'];
  for (const names of [winners, players]) {
    const keys = names.map(nameKey);
    const repeated = names.find((name, place) => keys.indexOf(nameKey(name)) < place);
    if (repeated) return ['named-twice', repeated];
  }
  const stranger = winners.find((name) => !players.map(nameKey).includes(nameKey(name)));
  return players.length > 0 && stranger ? ['winner-did-not-play', stranger] : ['bad-details'];
}

/** Text that is not JSON is passed on, for the schema to refuse. */
function parsed<Value>(json: string): Value {
  try {
    return JSON.parse(json);
  } catch {
    return json as Value;
  }
}

function winnersOf(draft: FoundResult, game: GameId, findings: Findings): readonly string[] {
  const { winners, players = [], totals, row } = draft;
  for (const name of winners) if (name.includes(',')) findings.assume('comma-in-name', name);
  if (!totals) return winners;
  const leaders = leadingSeats(totals, GAMES[game].lowestWins).map((seat) => players[seat] ?? '');
  if (winners.length === 0) {
    findings.assume('winners-from-totals', undefined, game);
    return leaders;
  }
  const leads = (name: string): boolean =>
    leaders.includes(name) || leaders.map(nameKey).includes(nameKey(name));
  if (!winners.every(leads)) findings.assume('winner-against-totals', row.text);
  return winners;
}

/** The schema is slow, and most results differ only in date and totals, which are known good. */
function checkerOfResults(): (result: MatchResult) => MatchResult | undefined {
  const byNames = new Map<string, MatchResult>();
  return (result) => {
    const { date, game, winners, players, totals } = result;
    const hasMore =
      result.deals || result.rules || result.note || result.withBots || result.yearOnly;
    if (hasMore) return resultSchema.safeParse(result).data;
    const names = JSON.stringify([winners, players]);
    const checked =
      byNames.get(names) ?? resultSchema.safeParse({ date, game, winners, players }).data;
    if (!checked) return undefined;
    byNames.set(names, checked);
    if (!checked.players) return { date, game, winners: checked.winners };
    if (!totals) return { date, game, winners: checked.winners, players: checked.players };
    return { date, game, winners: checked.winners, players: checked.players, totals };
  };
}

function resultOf(draft: FoundResult, date: Day, game: GameId, findings: Findings): MatchResult {
  const { players, totals, deals, rules, note, withBots } = draft;
  return {
    date,
    ...(draft.date.isYearOnly && { yearOnly: true }),
    game,
    winners: winnersOf(draft, game, findings),
    ...(players && { players }),
    ...(totals && { totals }),
    ...(deals && { deals: parsed(deals) }),
    ...(rules && { rules: parsed(rules) }),
    ...(note?.trim() && { note }),
    ...(withBots && { withBots }),
  };
}

export function resultsOfDrafts(
  sheets: readonly Sheet[],
  drafts: readonly FoundResult[][],
  options: ReadOptions,
  findings: Findings,
): MatchResult[] {
  const all = drafts.flat();
  const dayOf = calendarFor(all, options.today, findings);
  const check = checkerOfResults();
  const titled = new Map(
    sheets.flatMap((sheet, place) => titlesOf(sheet, drafts[place] ?? [], findings)),
  );
  const titledGames = new Set([...titled.values()].map(({ game }) => game));
  const titlesDecide = !options.game || titledGames.size > 1 || titledGames.has(options.game);

  function gameOf(draft: FoundResult): GameId | null {
    const { game: written, row } = draft;
    if (written) {
      const game = parseGameId(written) ?? gamesIn(written)[0] ?? null;
      if (!game) findings.object('unknown-game', row, written);
      return game;
    }
    const title = titlesDecide ? titled.get(draft) : undefined;
    const game = title?.game ?? options.game ?? DEFAULT_GAME;
    findings.assume('game', title?.text, game);
    return game;
  }

  const bySheet = drafts.map((ofSheet, place) => {
    if (ofSheet.length === 0 && sheets.length > 1) {
      findings.assume('sheets-skipped', sheets[place]?.name);
    }
    const listed: Listed[] = [];
    for (const draft of ofSheet) {
      const day = dayOf(draft);
      const game = gameOf(draft);
      if (!day || !game) continue;
      const written = resultOf(draft, day, game, findings);
      const result = check(written);
      if (result) {
        listed.push({ result, list: draft.list });
      } else {
        const [code, value] = faultIn(written);
        findings.object(code, draft.row, value);
      }
    }
    return { name: sheets[place]?.name ?? '', results: inPlayingOrder(listed, findings) };
  });
  return withoutRepeats(bySheet, findings);
}
