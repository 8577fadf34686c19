import type { ReactNode } from 'react';
import { useText } from '../text/useText.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  readonly title: string;
  readonly action: string;
  readonly children: ReactNode;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. "Cancel" has the focus. */
export function Confirm({ title, action, children, onConfirm, onClose }: Props): ReactNode {
  const text = useText().common;
  const actions = (
    <>
      <button type="button" className="button" onClick={onClose}>
        {text.cancel}
      </button>
      <button type="button" className="button primary" onClick={onConfirm}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {children}
    </Dialog>
  );
}
