import { useStore } from '@nanostores/react';
import { Download, Link2, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { isInstalled, isIphoneOrIpad } from '../../platform/device.ts';
import { installOffer, offlineUse, wasInstalled } from '../../platform/installing.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Destination, Page, Section } from '../../ui/Page.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useReachText } from './text.ts';

const DEVICES = ['iphone', 'android', 'computer'] as const;

function thisDevice(): (typeof DEVICES)[number] {
  if (isIphoneOrIpad()) return 'iphone';
  return /Android/.test(navigator.userAgent) ? 'android' : 'computer';
}

function HowToInstall(): ReactNode {
  const text = useReachText().install;
  const { install } = useText().home;
  const offer = useStore(installOffer);
  const isJustInstalled = useStore(wasInstalled);
  if (isJustInstalled || isInstalled()) return <Notice>{text.installed}</Notice>;
  if (offer) {
    return (
      <Button kind="primary large" onClick={offer}>
        <Download />
        {install}
      </Button>
    );
  }
  const { title, steps } = text.devices[thisDevice()];
  return (
    <Section title={title}>
      <Steps steps={steps} />
    </Section>
  );
}

/** Apple keeps an installed app's storage apart from Safari's. */
function BringThingsAlong(): ReactNode {
  const { install: text, notes } = useReachText();
  const { home } = useText();
  return (
    <>
      <p>{text.startsEmpty}</p>
      <Destination href="/move" icon={Save} title={home.move} note={notes.move} />
      {isInstalled() && (
        <Destination href="/open" icon={Link2} title={home.openLink} note={notes.openLink} />
      )}
    </>
  );
}

export default function InstallScreen(): ReactNode {
  const text = useReachText().install;
  const { home } = useText();
  const offline = useStore(offlineUse);
  const others = DEVICES.filter((device) => device !== thisDevice());
  return (
    <Page title={home.install}>
      <p>{text.about}</p>
      <HowToInstall />
      <Notice>{offline === 'ready' ? home.offlineReady : text.offline[offline]}</Notice>
      {navigator.vendor.startsWith('Apple') && <BringThingsAlong />}
      {others.map((device) => (
        <details key={device}>
          <summary>{text.devices[device].title}</summary>
          <Steps steps={text.devices[device].steps} />
        </details>
      ))}
    </Page>
  );
}
