import { Info } from 'lucide-react';
import type { ReactNode } from 'react';

/** What went wrong, said at once to a screen reader too. */
export function Alert({
  id,
  children,
}: {
  readonly id?: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <p id={id} className="error" role="alert">
      {children}
    </p>
  );
}

interface Props {
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

export function Notice({ children, action }: Props): ReactNode {
  return (
    <div className="notice" role="status" data-action={Boolean(action)}>
      <Info />
      <p>{children}</p>
      {action}
    </div>
  );
}
