import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { at } from '../../cards/at.ts';
import type { MatchResult } from '../result.ts';
import { type Measure, type Measures, ranked } from './form.ts';

type Skill = ReturnType<typeof rating>;

/** Puts a newcomer at 1000, a scale that people know from chess. */
const SCALE = 40;

/** 0 for the winners. The rest follow by their totals, or tie where there are none. */
function placings({ players = [], winners, totals }: MatchResult, lowestWins: boolean): number[] {
  return players.map((name, place) => {
    if (winners.includes(name)) return 0;
    if (!totals) return 1;
    const own = at(totals, place);
    return 1 + totals.filter((other) => (lowestWins ? other < own : other > own)).length;
  });
}

/** OpenSkill's estimate of each player's skill, from the results that say who played. */
export function ratings(results: readonly MatchResult[], lowestWins: boolean): Measures {
  const usable = results.filter(({ players }) => players);
  const known = new Map<string, { skill: Skill; results: number }>();
  for (const result of usable) {
    const { players = [] } = result;
    const teams = players.map((name) => [known.get(name)?.skill ?? rating()]);
    // The default model rewards a shared win no more than third place.
    const rated = rate(teams, { rank: placings(result, lowestWins), model: bradleyTerryFull });
    for (const [place, name] of players.entries()) {
      const played = (known.get(name)?.results ?? 0) + 1;
      known.set(name, { skill: at(at(rated, place), 0), results: played });
    }
  }
  const players = [...known].map(
    ([name, player]): Measure => ({
      name,
      value: player.skill.mu * SCALE,
      results: player.results,
    }),
  );
  return ranked(usable.length, players);
}
