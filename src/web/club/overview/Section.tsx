import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly children: ReactNode;
}

export function Section({ title, note, children }: Props): ReactNode {
  return (
    <section className="panel stack tight">
      <h2>{title}</h2>
      {children}
      {note && <p className="quiet">{note}</p>}
    </section>
  );
}
