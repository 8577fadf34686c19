import { Download, FolderUp, Luggage } from 'lucide-react';
import type { ReactNode } from 'react';
import { SettingsForm } from '../ui/forms/settings.tsx';
import { Destination, Page } from '../ui/Page.tsx';
import { useText } from '../ui/text/useText.ts';

export default function SettingsScreen(): ReactNode {
  const text = useText();
  const { home } = text;
  return (
    <Page title={text.settings.title}>
      <div className="panel stack">
        <SettingsForm />
      </div>
      <Destination href="/install" icon={Download} title={home.install} note={home.installNote} />
      <Destination href="/move" icon={Luggage} title={home.move} note={home.moveNote} />
      <Destination href="/own-site" icon={FolderUp} title={home.ownSite} note={home.ownSiteNote} />
      <p className="quiet">{text.settings.credits}</p>
    </Page>
  );
}
