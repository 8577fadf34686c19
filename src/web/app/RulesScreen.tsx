import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { defaultRules } from '../../engine/options.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { IdeasLink } from '../features/practice/IdeasLink.tsx';
import { webGame } from '../games/list.ts';
import { HouseRuleList } from '../table/house-rules.tsx';
import { RuleSections } from '../table/RuleSections.tsx';
import { Destination, Page } from '../ui/Page.tsx';
import { useText, useWords } from '../ui/text/useText.ts';
import { PlayButtons } from './GameTile.tsx';

export default function RulesScreen({ game }: { readonly game: GameId }): ReactNode {
  const text = useText();
  const { options } = GAMES[game];
  return (
    <Page title={text.rules.title(useWords().games[game])}>
      {webGame(game).fetchLesson && (
        <Destination
          href={`/learn/${game}`}
          icon={GraduationCap}
          title={text.home.learn}
          note={text.rules.lesson}
        />
      )}
      <RuleSections game={game} rules={defaultRules(options)} />
      <section className="stack tight">
        <h2>{text.setup.houseRules}</h2>
        <p>{text.rules.houseRulesIntro}</p>
        <HouseRuleList game={game} rules={defaultRules(options)} />
      </section>
      {GAMES[game].hasCoach && <IdeasLink game={game} />}
      <PlayButtons game={game} />
    </Page>
  );
}
