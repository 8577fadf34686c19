import type { ReactNode } from 'react';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';

export default function ReviewScreen(_: { readonly id: string }): ReactNode {
  return <ProblemScreen problem="no-page" />;
}
