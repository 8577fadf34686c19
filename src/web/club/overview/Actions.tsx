import { Globe, NotebookPen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameId } from '../../../games/list.ts';
import { useText } from '../../text/useText.ts';

interface Props {
  readonly club: string;
  readonly game: GameId;
  onAdd(): void;
}

/** The three ways for a new result to reach the club. */
export function Actions({ club, game, onAdd }: Props): ReactNode {
  const text = useText().home;
  return (
    <div className="row club-actions">
      <button type="button" className="button primary large" onClick={onAdd}>
        <Plus />
        {text.addWinner}
      </button>
      <Link href={`/pad?club=${club}`} className="button">
        <NotebookPen />
        {text.pad}
      </Link>
      <Link href={`/table?club=${club}&game=${game}`} className="button">
        <Globe />
        {text.friends}
      </Link>
    </div>
  );
}
