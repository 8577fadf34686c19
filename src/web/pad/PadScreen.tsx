import type { ReactNode } from 'react';

export default function PadScreen(_props: { readonly id?: string }): ReactNode {
  return null;
}
