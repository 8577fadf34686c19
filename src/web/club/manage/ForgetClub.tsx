import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../../ui/Confirm.tsx';
import { forgetClub } from '../known-clubs.ts';
import { useClubText } from '../text/useClubText.ts';

export function ForgetClub({ id }: { readonly id: string }): ReactNode {
  const text = useClubText().links;
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);

  function forget(): void {
    forgetClub(id);
    navigate('/clubs', { replace: true });
  }

  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        {text.forget}
      </button>
      {asking && (
        <Confirm
          title={text.forget}
          action={text.forget}
          onConfirm={forget}
          onClose={() => setAsking(false)}
        >
          <p>{text.forgetWarning}</p>
        </Confirm>
      )}
    </>
  );
}
