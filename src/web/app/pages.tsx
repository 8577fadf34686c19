import { GraduationCap } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { defaultRules } from '../../engine/options.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { termsFrom, useStartMatch } from '../features/solo/matches.ts';
import { webGame } from '../games/list.ts';
import { changeSettings, MAX_NAME_LENGTH, useSettings } from '../platform/settings.ts';
import { HouseRuleFields, HouseRuleList } from '../table/house-rules.tsx';
import { RuleSections } from '../table/RuleSections.tsx';
import { Button } from '../ui/Button.tsx';
import { focusInvalid, TextField } from '../ui/fields.tsx';
import { LevelChoice } from '../ui/forms/choices.tsx';
import { SettingsForm, UnsavedSettings } from '../ui/forms/settings.tsx';
import { Destination, Page, Section } from '../ui/Page.tsx';
import { useText, useWords } from '../ui/text/useText.ts';
import { PlayButtons } from './GameTile.tsx';

export function SetupScreen({ game }: { readonly game: GameId }): ReactNode {
  const text = useText().setup;
  const words = useWords();
  const settings = useSettings();
  const startMatch = useStartMatch(true);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!focusInvalid(event.currentTarget)) startMatch(termsFrom(settings, game));
  }

  return (
    <Page title={text.title(words.games[game])}>
      <form className="stack" onSubmit={submit}>
        <div className="panel stack">
          <TextField
            label={text.name}
            autoComplete="given-name"
            maxLength={MAX_NAME_LENGTH}
            value={settings.name}
            onChange={(event) => changeSettings({ name: event.target.value })}
          />
          <LevelChoice game={game} />
        </div>
        <Section title={text.houseRules} roomy>
          <HouseRuleFields
            game={game}
            rules={settings.rules[game]}
            onChange={(rules) => changeSettings({ rules: { ...settings.rules, [game]: rules } })}
          />
        </Section>
        <UnsavedSettings />
        <Button type="submit" kind="primary large">
          {text.start}
        </Button>
      </form>
    </Page>
  );
}

export function RulesScreen({ game }: { readonly game: GameId }): ReactNode {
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
      <RuleSections game={game} />
      <section className="stack tight">
        <h2>{text.setup.houseRules}</h2>
        <p>{text.rules.houseRulesIntro}</p>
        <HouseRuleList game={game} rules={defaultRules(options)} />
      </section>
      <PlayButtons game={game} />
    </Page>
  );
}

export function SettingsScreen(): ReactNode {
  const text = useText();
  return (
    <Page title={text.settings.title}>
      <div className="panel stack">
        <SettingsForm />
      </div>
      <p className="quiet">{text.settings.credits}</p>
    </Page>
  );
}
