import type { ReactNode } from 'react';
import type { LedgerEntry } from '../../../../club/protocol.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { haveSameWinners } from '../../../../club/same-match.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useClubText, useFormat } from '../text/useClubText.ts';

interface Props {
  readonly twin: LedgerEntry;
  readonly result: MatchResult;
  onAnswer(isSame: boolean): void;
  onClose(): void;
}

/** Asks whether a result that is being added is one that the club has. */
export function SameMatch({ twin, result, onAnswer, onClose }: Props): ReactNode {
  const text = useClubText().result.twin;
  const format = useFormat();
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>{text.has(format.result(twin.result))}</p>
      {!haveSameWinners(twin.result, result) && <p>{text.winnersStay}</p>}
      <div className="stack tight">
        <Button kind="large" onClick={() => onAnswer(true)}>
          {text.same}
        </Button>
        <Button kind="large" onClick={() => onAnswer(false)}>
          {text.another}
        </Button>
      </div>
    </Dialog>
  );
}
