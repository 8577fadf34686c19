import type { ReactNode } from 'react';
import { useText } from '../text/useText.ts';
import { Page } from '../ui/Page.tsx';
import { SettingsForm } from './SettingsForm.tsx';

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
