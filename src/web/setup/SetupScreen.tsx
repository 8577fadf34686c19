import type { ReactNode, SyntheticEvent } from 'react';
import { GAMES, type GameId } from '../../games/list.ts';
import { MAX_NAME_LENGTH } from '../settings/settings.ts';
import { changeSettings, useSettings } from '../settings/store.ts';
import { UnsavedSettings } from '../settings/UnsavedSettings.tsx';
import { termsFrom, useStartMatch } from '../solo/useStartMatch.ts';
import { useText, useWords } from '../text/useText.ts';
import { TextField } from '../ui/fields.tsx';
import { focusInvalid } from '../ui/focus-invalid.ts';
import { Page } from '../ui/Page.tsx';
import { LevelChoice } from './choices.tsx';
import { HouseRuleFields } from './HouseRuleFields.tsx';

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
          <LevelChoice />
        </div>
        <section className="panel stack">
          <h2>{text.houseRules}</h2>
          <HouseRuleFields
            game={GAMES[game]}
            rules={settings.rules[game]}
            onChange={(rules) => changeSettings({ rules: { ...settings.rules, [game]: rules } })}
          />
        </section>
        <UnsavedSettings />
        <button type="submit" className="button primary large">
          {text.start}
        </button>
      </form>
    </Page>
  );
}
