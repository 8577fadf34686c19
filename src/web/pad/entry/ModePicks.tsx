import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import { RANKS, SUITS } from '../../../cards/card.ts';
import type { Draft } from '../../../club/pad/entry.ts';
import { type Mode, modeOf } from '../../../games/sproyte/rules/mode.ts';
import { SuitSign } from '../../cards/CardFace.tsx';
import { useText, useWords } from '../../text/useText.ts';
import { usePadText } from '../text/usePadText.ts';
import { Picks } from './Picks.tsx';

const MODES = [...new Set(RANKS.map((rank) => modeOf(`${rank}S`)))];

interface Props {
  readonly draft: Draft;
  readonly wanted?: boolean;
  onChange(part: Partial<Draft>): void;
}

function ModeName({ mode }: { readonly mode: Mode }): ReactNode {
  const { modes, corners } = useWords();
  const ranks = RANKS.filter((rank) => modeOf(`${rank}S`) === mode);
  return (
    <span>
      <strong>
        {corners[at(ranks, 0)]}–{corners[at(ranks, -1)]}
      </strong>{' '}
      <span className="clipped">{modes[mode]}</span>
    </span>
  );
}

/** Each choice names both the ranks of the cut card and the mode that they give. */
export function ModePicks({ draft, wanted, onChange }: Props): ReactNode {
  return (
    <Picks
      label={useText().sproyte.cutCard}
      values={MODES}
      value={draft.mode}
      wanted={wanted}
      nameOf={(mode) => <ModeName mode={mode} />}
      onChange={(mode) => onChange({ mode, trump: null })}
    />
  );
}

export function TrumpPicks({ draft, onChange }: Props): ReactNode {
  const { suits } = useWords();
  return (
    <Picks
      label={usePadText().entry.trumps}
      values={SUITS}
      value={draft.trump}
      nameOf={(suit) => (
        <>
          <SuitSign suit={suit} />
          <span className="unseen">{suits[suit]}</span>
        </>
      )}
      onChange={(trump) => onChange({ trump })}
    />
  );
}
