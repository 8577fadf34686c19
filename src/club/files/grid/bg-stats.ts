// Lays out an export of the app BG Stats as a table, with a row for each play.
import * as z from 'zod';
import { nameKey } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import { damageIn } from '../common/damage.ts';
import type { Row } from '../common/draft.ts';
import { type Findings, RowBudget, refuseAsDamaged } from '../common/findings.ts';
import { joinNames } from '../common/name-cells.ts';
import { totalOf } from '../lists/headings.ts';

const id = z.union([z.number(), z.string()]);
const named = z.array(z.object({ id, name: z.string() }));
const flag = z.union([z.boolean(), z.number()]).nullish();
const scoreSchema = z.object({ playerRefId: id, score: id.nullish(), winner: flag });
const playSchema = z.object({
  playDate: z.string(),
  gameRefId: id,
  ignored: flag,
  comments: z.string().nullish(),
  playerScores: z.array(scoreSchema).default([]),
});
const exportSchema = z.object({ games: named, players: named, plays: z.array(playSchema) });

type Names = ReadonlyMap<string | number, string>;

export function isBgStats(value: unknown): boolean {
  const { games, players, plays } = Object(value);
  return [games, players, plays].every(Array.isArray);
}

function nameIn(names: Names, key: string | number): string {
  return (
    names.get(key) ?? refuseAsDamaged({ damage: 'results', detail: `nothing has the id ${key}` })
  );
}

/** The winners, and then each player with a total. Null if the play does not say who won. */
function outcomeOf(scores: readonly z.infer<typeof scoreSchema>[], names: Names): string[] | null {
  const seats = scores.map(({ playerRefId, score, winner }) => ({
    name: nameIn(names, playerRefId),
    total: totalOf(String(score ?? '')),
    winner,
  }));
  const winners = joinNames(seats.filter(({ winner }) => winner).map(({ name }) => name));
  // All guests share one anonymous player, and so cannot be told apart.
  const areDistinct = new Set(seats.map(({ name }) => nameKey(name))).size === seats.length;
  const isListed = areDistinct && seats.length > 1 && seats.length <= LIMITS.players;
  const hasTotals = isListed && seats.every(({ total }) => total !== null);
  if (!winners && !hasTotals) return null;
  const listed = seats.flatMap(({ name, total }) => [name, hasTotals ? String(total) : '']);
  return isListed ? [winners, ...listed] : [winners];
}

export function rowsOfBgStats(value: unknown, findings: Findings): Row[] {
  const { data, error } = exportSchema.safeParse(value);
  if (!data) return refuseAsDamaged(damageIn(error));
  const budget = new RowBudget();
  const games = new Map(data.games.map((game) => [game.id, game.name]));
  const players = new Map(data.players.map((player) => [player.id, player.name]));
  if ([...players.values()].some((name) => name.length > LIMITS.noteLength)) {
    refuseAsDamaged({ damage: 'players', detail: 'players.name: too long' });
  }
  for (const name of players.values()) budget.spendText(name);

  const rows = data.plays.flatMap((play, place): Row[] => {
    const start = [play.playDate, nameIn(games, play.gameRefId)];
    const outcome = play.ignored ? null : outcomeOf(play.playerScores, players);
    const cells = [...start, play.comments ?? '', ...(outcome ?? [])];
    const text = cells.filter(Boolean).join('; ');
    budget.spend(cells.length);
    budget.spendText(text);
    if (!outcome) findings.assume('unplayed-skipped', start.join(' '));
    return outcome ? [{ line: place + 1, cells, text }] : [];
  });
  const head = ['Date', 'Game', 'Note', 'Winner'];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  for (let seat = 1; head.length < width; seat++) head.push(`Player ${seat}`, `Points ${seat}`);
  return [{ line: 0, cells: head, text: head.join('; ') }, ...rows];
}
