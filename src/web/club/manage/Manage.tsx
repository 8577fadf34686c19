import type { ReactNode } from 'react';
import type { Club } from '../club.ts';
import { ForgetClub } from './ForgetClub.tsx';
import { Links } from './Links.tsx';
import { Names } from './Names.tsx';

export function Manage({ club }: { readonly club: Club }): ReactNode {
  return (
    <>
      <Links club={club} />
      {club.data.canEdit && <Names club={club} />}
      <p>
        <ForgetClub id={club.access.id} />
      </p>
    </>
  );
}
