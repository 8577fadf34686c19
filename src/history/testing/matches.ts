import { recordOf } from '../../games/formats.ts';
import { openTable, playToEnd, termsOf } from '../../table/testing/tables.ts';

const SHORT = { hearts: { target: 30 }, sproyte: { rounds: 1 } };

/** A finished match of careless play, as the history keeps it. */
export async function playedMatch(game, seed, { rules = SHORT[game], ...fields } = {}) {
  const terms = termsOf(game, { rules });
  const { table } = await openTable(terms, { seed });
  await playToEnd(table);
  const players = terms.players.map(({ name, bot }) => ({ name, bot: bot && 'easy' }));
  return {
    id: `${game}-${seed}`,
    terms: { ...terms, players: players.with(0, { name: 'Åse', bot: null }) },
    seat: 0,
    playedAt: Date.UTC(2025, 0, seed),
    records: table.state.match.deals.map((deal) => recordOf(game, deal)),
    finished: true,
    assisted: false,
    ...fields,
  };
}

export function historyText(matches, version = 1) {
  return JSON.stringify({ format: 'stikk-history', version, matches });
}
