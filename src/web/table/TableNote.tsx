import './table-note.css';
import { type ReactNode, useId } from 'react';

interface Props {
  readonly title: ReactNode;
  readonly children: ReactNode;
  readonly actions: ReactNode;
}

/** A slip of paper above the hand, or beside the table. It covers nothing. */
export function TableNote({ title, children, actions }: Props): ReactNode {
  const titleId = useId();
  return (
    <section className="table-note" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <div className="table-note-text">{children}</div>
      {actions && <div className="table-note-actions">{actions}</div>}
    </section>
  );
}

/** It stands also while empty, as a screen reader tells only of changes to what it knows. */
export function NotePlace({ children }: Pick<Props, 'children'>): ReactNode {
  return (
    <div className="note-place" aria-live="polite" aria-atomic="true">
      {children}
    </div>
  );
}
