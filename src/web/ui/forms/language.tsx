import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../words/language.ts';
import { changeSettings } from '../../platform/settings.ts';
import { Segments } from '../fields.tsx';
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
