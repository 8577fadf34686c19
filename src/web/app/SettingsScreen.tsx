import { Download, FolderUp, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReachText } from '../features/reach/text.ts';
import { SettingsForm } from '../ui/forms/settings.tsx';
import { Destination, Page } from '../ui/Page.tsx';
import { useText } from '../ui/text/useText.ts';

export default function SettingsScreen(): ReactNode {
  const text = useText();
  const { home } = text;
  const { notes } = useReachText();
  return (
    <Page title={text.settings.title}>
      <div className="panel stack">
        <SettingsForm />
      </div>
      <Destination href="/install" icon={Download} title={home.install} note={notes.install} />
      <Destination href="/move" icon={Save} title={home.move} note={notes.move} />
      <Destination href="/own-site" icon={FolderUp} title={home.ownSite} note={notes.ownSite} />
      <p className="quiet">{text.settings.credits}</p>
    </Page>
  );
}
