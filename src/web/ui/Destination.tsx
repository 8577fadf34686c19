import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface Props {
  readonly href: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly note: string;
}

/** A large link to another part of the app. */
export function Destination({ href, icon: Icon, title, note }: Props): ReactNode {
  return (
    <Link href={href} className="panel destination">
      <Icon />
      <span>
        <strong>{title}</strong> <span className="quiet">{note}</span>
      </span>
      <ChevronRight />
    </Link>
  );
}
