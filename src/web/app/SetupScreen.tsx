import type { ReactNode, SyntheticEvent } from 'react';
import type { GameId } from '../../games/list.ts';
import { termsFrom, useStartMatch } from '../features/solo/matches.ts';
import { changeSettings, MAX_NAME_LENGTH, useSettings } from '../platform/settings.ts';
import { HouseRuleFields } from '../table/HouseRuleFields.tsx';
import { Button } from '../ui/Button.tsx';
import { focusInvalid, TextField } from '../ui/fields.tsx';
import { LevelChoice } from '../ui/forms/choices.tsx';
import { FaceChoice, UnsavedSettings } from '../ui/forms/settings.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useText, useWords } from '../ui/text/useText.ts';

export default function SetupScreen({ game }: { readonly game: GameId }): ReactNode {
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
          <FaceChoice />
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
