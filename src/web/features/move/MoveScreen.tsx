import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { Copy } from '../history/Copy.tsx';
import { useHistoryText } from '../history/text.ts';

export default function MoveScreen(): ReactNode {
  return (
    <Page title={useHistoryText().copy.title}>
      <Copy canSave onLoaded={async () => {}} />
    </Page>
  );
}
