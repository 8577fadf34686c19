import type { ReactNode } from 'react';
import { cards } from '../../cards/card.ts';
import { CardRow } from '../cards/CardRow.tsx';
import { useText } from '../text/useText.ts';
import { Segments, Toggle } from '../ui/fields.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { SPEEDS } from './settings.ts';
import { changeSettings, useSettings } from './store.ts';
import { UnsavedSettings } from './UnsavedSettings.tsx';

const SAMPLE_CARDS = cards('7C 7D 7S 7H');

export function SettingsForm(): ReactNode {
  const text = useText().settings;
  const settings = useSettings();
  return (
    <div className="stack">
      <LanguageSwitch />
      <Segments
        label={text.speed}
        values={SPEEDS}
        value={settings.speed}
        nameOf={(speed) => text.speeds[speed]}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Toggle
        label={text.oneTap}
        hint={text.oneTapHint}
        checked={settings.oneTap}
        onChange={(oneTap) => changeSettings({ oneTap })}
      />
      <Toggle
        label={text.sound}
        hint={text.soundHint}
        checked={settings.sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Toggle
        label={text.fourColours}
        hint={text.fourColoursHint}
        checked={settings.fourColours}
        onChange={(fourColours) => changeSettings({ fourColours })}
      />
      <CardRow cards={SAMPLE_CARDS} />
      <UnsavedSettings />
    </div>
  );
}
