import type { ReactNode } from 'react';
import type { Club } from '../club.ts';

export function Import(_props: { readonly club: Club }): ReactNode {
  return null;
}
