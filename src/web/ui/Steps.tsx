import './steps.css';
import type { ReactNode } from 'react';

export function Steps({ steps }: { readonly steps: readonly string[] }): ReactNode {
  return (
    <ol className="numbered-steps">
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
