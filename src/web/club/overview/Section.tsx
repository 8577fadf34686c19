import type { ReactNode } from 'react';

interface Props {
  /** Makes it a place to jump to. */
  readonly id?: string;
  readonly title: string;
  readonly note?: string;
  readonly children: ReactNode;
}

export function Section({ id, title, note, children }: Props): ReactNode {
  return (
    <section id={id} tabIndex={id ? -1 : undefined} className="panel stack tight">
      <h2>{title}</h2>
      {children}
      {note && <p className="quiet">{note}</p>}
    </section>
  );
}
