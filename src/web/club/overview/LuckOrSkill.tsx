import { type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../club/result.ts';
import { luckOf } from '../../../club/stats/luck.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import { useWords } from '../../text/useText.ts';
import { useClubText } from '../text/useClubText.ts';
import { useFormat } from '../text/useFormat.ts';
import { Section } from './Section.tsx';

export interface ComparedProps {
  readonly results: readonly MatchResult[];
  /** The players with most wins. */
  readonly names: readonly string[];
  readonly game: GameId;
}

/** Judged on the chance that anyone at the table does so well, since the best always stands out. */
function verdictOn(chance: number, seats: number): 'skill' | 'maybe' | 'luck' {
  if (chance * seats < 0.01) return 'skill';
  return chance * seats < 0.1 ? 'maybe' : 'luck';
}

interface Props extends ComparedProps {
  /** With more players than seats, few wins may only mean few matches played. */
  readonly crowded: boolean;
}

export function LuckOrSkill({ results, names, game, crowded }: Props): ReactNode {
  const text = useClubText().luck;
  const format = useFormat();
  const words = useWords();
  const { seats } = GAMES[game];
  const winners = useMemo(
    () => names.map((name) => luckOf(results, name, seats)).filter(({ wins }) => wins > 0),
    [results, names, seats],
  );
  const players = winners.filter(({ wins, expected }) => !crowded || wins > expected);
  const unjudged = winners.filter((luck) => !players.includes(luck)).map(({ name }) => name);

  function describe(chance: number): string {
    if (chance < 1e-9) return text.tiny;
    if (chance < 0.01) return text.oneIn(format.number(Number((1 / chance).toPrecision(3))));
    return chance > 0.99 ? text.over(format.percent(99)) : format.percent(100 * chance);
  }

  if (winners.length === 0) return null;
  return (
    <Section title={text.title} note={text.assumes(seats)}>
      {players.map(({ name, wins, matches, expected, chance }) => (
        <p key={name}>
          {text.sentence(name, wins, matches, describe(chance))}{' '}
          {wins > expected && <strong>{text.verdicts[verdictOn(chance, seats)]}</strong>}
        </p>
      ))}
      {unjudged.length > 0 && <p>{text.unjudged(words.list(unjudged), seats)}</p>}
    </Section>
  );
}
