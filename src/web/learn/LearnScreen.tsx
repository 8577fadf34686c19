import type { ReactNode } from 'react';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';

export default function LearnScreen(_: { readonly game: string }): ReactNode {
  return <ProblemScreen problem="no-page" />;
}
