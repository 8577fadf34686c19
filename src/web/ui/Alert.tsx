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
