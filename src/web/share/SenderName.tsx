import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../settings/settings.ts';
import { useText } from '../text/useText.ts';
import { TextField } from '../ui/fields.tsx';

interface Props {
  readonly name: string;
  onChange(name: string): void;
}

/** The name that a link gives its sender. */
export function SenderName({ name, onChange }: Props): ReactNode {
  return (
    <TextField
      label={useText().setup.name}
      value={name}
      maxLength={MAX_NAME_LENGTH}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
