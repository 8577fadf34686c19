import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { useReachText } from './text.ts';

export default function NoServerScreen(): ReactNode {
  const { title, advice } = useReachText().noServer;
  return (
    <Page title={title}>
      <p>{advice}</p>
    </Page>
  );
}
