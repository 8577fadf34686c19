import type { ReactNode } from 'react';
import type { Club } from '../club.ts';

export function Files(_props: { readonly club: Club }): ReactNode {
  return null;
}
