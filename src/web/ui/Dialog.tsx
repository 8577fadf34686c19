import './dialog.css';
import { X } from 'lucide-react';
import { atom } from 'nanostores';
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { closeOnBack } from '../platform/back.ts';
import { Button, IconButton } from './Button.tsx';
import { useText } from './text/useText.ts';

export const openDialogs = atom(0);

interface DialogProps {
  /** A class beside `dialog`. */
  readonly kind?: string;
  readonly title: string;
  readonly children: ReactNode;
  /** Buttons that stay in sight below the content. The first gets the focus, unless a field is marked `data-first-focus`. */
  readonly actions?: ReactNode;
  onClose(): void;
}

/** A modal dialog that is open for as long as it is rendered. Escape and Back ask to close it. */
export function Dialog({ kind = '', title, children, actions, onClose }: DialogProps): ReactNode {
  const text = useText();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first-focus], .dialog-actions > *')?.focus();
    openDialogs.set(openDialogs.get() + 1);
    return () => {
      openDialogs.set(openDialogs.get() - 1);
      // Closing before removal lets the browser give the focus back.
      element?.close();
    };
  }, []);

  const close = useEffectEvent(onClose);
  useEffect(() => closeOnBack(() => close()), []);

  function closed(): void {
    if (!dialog.current?.open) onClose();
  }

  // Left where it was opened, it would take that place's colours and sizes, or be read as its news.
  return createPortal(
    <dialog ref={dialog} className={`dialog ${kind}`} aria-labelledby={titleId} onClose={closed}>
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text.common.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div className="dialog-actions">{actions}</div>}
    </dialog>,
    document.body,
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly action: string;
  readonly children: ReactNode;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. "Cancel" has the focus. */
export function Confirm({ title, action, children, onConfirm, onClose }: ConfirmProps): ReactNode {
  const text = useText().common;
  const actions = (
    <>
      <Button onClick={onClose}>{text.cancel}</Button>
      <Button kind="primary" onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {children}
    </Dialog>
  );
}
