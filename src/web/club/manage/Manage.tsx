import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Club } from '../club.ts';
import { useClubText } from '../text/useClubText.ts';
import { ForgetClub } from './ForgetClub.tsx';
import { Links } from './Links.tsx';
import { Names } from './Names.tsx';

export function Manage({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText();
  return (
    <>
      <Links club={club} />
      {club.data.canEdit && <Names club={club} />}
      <div className="row">
        <Link href="/clubs" className="button">
          {text.clubs.mine}
        </Link>
        <ForgetClub id={club.access.id} />
      </div>
    </>
  );
}
