import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { cards } from '../../../cards/card.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../words/language.ts';
import { changeSettings, SPEEDS, settingsSaved, useSettings } from '../../platform/settings.ts';
import { CardRow } from '../cards/CardFace.tsx';
import { Segments, Toggle } from '../fields.tsx';
import { Notice } from '../messages.tsx';
import { useLanguage, useText } from '../text/useText.ts';

export function LanguageSwitch(): ReactNode {
  const text = useText();
  return (
    <Segments
      label={text.settings.language}
      values={LANGUAGES}
      value={useLanguage()}
      nameOf={(language) => <span lang={language}>{LANGUAGE_NAMES[language]}</span>}
      onChange={(language) => changeSettings({ language })}
    />
  );
}

export function UnsavedSettings(): ReactNode {
  const text = useText();
  return useStore(settingsSaved) ? null : <Notice>{text.settings.unsaved}</Notice>;
}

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
