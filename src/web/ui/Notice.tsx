import { Info } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

export function Notice({ children, action }: Props): ReactNode {
  return (
    <div className="notice" role="status">
      <Info />
      <p>{children}</p>
      {action}
    </div>
  );
}
