import type { ReactNode } from 'react';
import type { Club } from '../club.ts';
import { Export } from './Export.tsx';
import { Import } from './Import.tsx';

export function Files({ club }: { readonly club: Club }): ReactNode {
  return (
    <>
      {club.data.canEdit && <Import club={club} />}
      <Export club={club} />
    </>
  );
}
