import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameId } from '../../../games/list.ts';
import { ideaPath } from '../../platform/addresses.ts';
import { Destination } from '../../ui/Page.tsx';
import { useWords } from '../../ui/text/useText.ts';
import { usePracticeText } from './text.ts';

export function IdeasLink({ game }: { readonly game: GameId }): ReactNode {
  const text = usePracticeText().ideas;
  const title = text.title(useWords().games[game]);
  return <Destination href={ideaPath(game)} icon={Lightbulb} title={title} note={text.note} />;
}
