import { Component, type ReactNode } from 'react';
import { ProblemScreen } from './ProblemScreen.tsx';

interface Props {
  readonly children: ReactNode;
  /** Shown in place of children that fail; by default a whole screen that says so. */
  readonly fallback?: ReactNode;
}

interface State {
  readonly crashed: boolean;
}

export class CrashGuard extends Component<Props, State> {
  override state: State = { crashed: false };

  static getDerivedStateFromError(): State {
    return { crashed: true };
  }

  override render(): ReactNode {
    const { children, fallback = <ProblemScreen problem="crash" /> } = this.props;
    return this.state.crashed ? fallback : children;
  }
}
