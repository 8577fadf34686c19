import { FileUp, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  /** Classes beside `button`, such as `primary large`. */
  readonly kind?: string;
}

type IconProps = ComponentProps<'button'> & { readonly icon: LucideIcon; readonly label: string };

export function Button({ kind, ...button }: Props): ReactNode {
  return <button type="button" className={kind ? `button ${kind}` : 'button'} {...button} />;
}

export function FileButton({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="button file-chooser">
      <FileUp />
      {children}
      <input type="file" {...input} />
    </label>
  );
}

/** `label` is for a screen reader. */
export function IconButton({ icon: Icon, label, ...button }: IconProps): ReactNode {
  return (
    <Button kind="plain icon" aria-label={label} {...button}>
      <Icon />
    </Button>
  );
}
