import type { ReactNode } from 'react';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';

export default function SameCardsScreen(): ReactNode {
  return <ProblemScreen problem="no-page" />;
}
