import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../words/language.ts';
import { useLanguage, useText } from '../text/useText.ts';
import { Segments } from '../ui/fields.tsx';
import { changeSettings } from './store.ts';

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
