import './match-row.css';
import { type LucideIcon, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { IconButton } from './Button.tsx';
import { Confirm } from './Dialog.tsx';
import { useText } from './text/useText.ts';

interface Removal {
  readonly remove: string;
  readonly removeQuestion: string;
  readonly removeWarning: string;
}

interface Props {
  /** Tells a match against bots from an online table and a score pad. */
  readonly icon: LucideIcon;
  readonly title: string;
  readonly note: ReactNode;
  readonly href: string;
  /** By default, to continue. */
  readonly action?: string;
  /** Others are waiting for the reader. */
  readonly urgent?: boolean;
  /** By default, the words for deleting a match. */
  readonly removal?: Partial<Removal>;
  readonly className?: string;
  onRemove?(): void;
  /** A dialog that both asks and removes, in place of the plain question. */
  ask?(summary: ReactNode, close: () => void): ReactNode;
}

/** A match in a list, with the way into it and the way to be rid of it. */
export function MatchRow({ icon: Icon, title, note, ...props }: Props): ReactNode {
  const { home } = useText();
  const { action = home.continue, className = '' } = props;
  const removal: Removal = { ...home, ...props.removal };
  const [asking, setAsking] = useState(false);

  function remove(): void {
    setAsking(false);
    props.onRemove?.();
  }

  const summary = (
    <div className="match-summary">
      <strong>
        <Icon /> {title}
      </strong>
      <span className="quiet">{note}</span>
    </div>
  );
  return (
    <li className={`match-row ${className}`}>
      {summary}
      <div className="match-buttons">
        <Link
          href={props.href}
          className={props.urgent ? 'button primary' : 'button'}
          aria-label={`${action}: ${title}`}
        >
          {action}
        </Link>
        <IconButton
          icon={Trash2}
          label={`${removal.remove}: ${title}`}
          onClick={() => setAsking(true)}
        />
      </div>
      {asking && props.ask?.(summary, () => setAsking(false))}
      {asking && !props.ask && (
        <Confirm
          title={removal.removeQuestion}
          action={removal.remove}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {summary}
          <p>{removal.removeWarning}</p>
        </Confirm>
      )}
    </li>
  );
}
