import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { useText } from '../../ui/text/useText.ts';
import { PasteLink } from '../share/PasteLink.tsx';
import { useReachText } from './text.ts';

/** An installed app has no address bar, and on an iPhone no tapped link opens in it. */
export default function OpenLinkScreen(): ReactNode {
  const text = useReachText().open;
  return (
    <Page title={useText().home.openLink}>
      <p>{text.about}</p>
      <PasteLink />
      <p className="quiet">{text.how}</p>
    </Page>
  );
}
