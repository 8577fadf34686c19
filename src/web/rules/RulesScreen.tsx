import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { defaultRules } from '../../engine/options.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { PlayButtons } from '../home/PlayButtons.tsx';
import { useText, useWords } from '../text/useText.ts';
import { Destination } from '../ui/Destination.tsx';
import { Page } from '../ui/Page.tsx';
import { HouseRuleList } from './HouseRuleList.tsx';
import { RuleSections } from './RuleSections.tsx';
import { useRulesText } from './useRulesText.ts';

export function RulesScreen({ game }: { readonly game: GameId }): ReactNode {
  const text = useText();
  const rulesText = useRulesText();
  const { options }: Game = GAMES[game];
  return (
    <Page title={rulesText.title(useWords().games[game])}>
      <Destination
        href={`/learn/${game}`}
        icon={GraduationCap}
        title={text.home.learn}
        note={rulesText.lesson}
      />
      <RuleSections game={game} />
      <section className="stack tight">
        <h2>{text.setup.houseRules}</h2>
        <p>{rulesText.houseRulesIntro}</p>
        <HouseRuleList rules={defaultRules(options)} />
      </section>
      <PlayButtons game={game} />
    </Page>
  );
}
