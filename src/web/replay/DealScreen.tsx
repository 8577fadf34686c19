import type { ReactNode } from 'react';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';

export default function DealScreen(): ReactNode {
  return <ProblemScreen problem="no-page" />;
}
