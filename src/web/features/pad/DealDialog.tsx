import './deal-dialog.css';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type DealDraft, padRulesOf, scoreDeal } from '../../../club/pad/deal.ts';
import { giveCount, withMarks, withSitter } from '../../../club/pad/draft.ts';
import {
  changeDraft,
  closeDraft,
  draftOf,
  removeDeal,
  saveDraft,
} from '../../../club/pad/editing.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { shortNames } from '../../../club/pad/short-names.ts';
import { allSeats } from '../../../engine/seats.ts';
import type { Marks } from '../../../games/common/description.ts';
import type { MarkFields } from '../../games/common/pad.ts';
import { padUiOf } from '../../games/pads.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { Picks } from '../../ui/fields.tsx';
import { useText } from '../../ui/text/useText.ts';
import { CountTiles, Prompt } from './Counts.tsx';
import { usePadText } from './text.ts';

interface Props {
  readonly pad: Pad;
  onChange(change: (pad: Pad) => Pad): void;
}

/** Takes the next deal, or a correction of an earlier one. */
export function DealDialog({ pad, onChange }: Props): ReactNode {
  const { entry: text, sheet } = usePadText();
  const { common } = useText();
  const { Above, Key, Below } = padUiOf(pad.game);
  const [tried, setTried] = useState(false);
  const [removing, setRemoving] = useState(false);
  const draft = draftOf(pad);
  const number = (pad.correction?.index ?? pad.deals.length) + 1;
  const { line, fault } = scoreDeal(pad, draft);
  // What is merely not yet said is no fault until the players try to save.
  const shown = tried || fault?.type === 'wrong-sum' ? fault : undefined;
  const numbers = Array.from({ length: padRulesOf(pad.game).whole + 1 }, (_, count) => count);

  function edit(change: (draft: DealDraft) => DealDraft): void {
    setTried(false);
    onChange((now) => changeDraft(now, change));
  }

  function set(part: Partial<DealDraft>): void {
    edit((now) => ({ ...now, ...part }));
  }

  function save(): void {
    if (fault?.type === 'no-count') set({ asked: fault.seat });
    if (fault) setTried(true);
    else onChange(saveDraft);
  }

  const fields: MarkFields<Marks> = {
    pad,
    marks: draft.marks,
    wanted: shown?.type === 'no-mark' ? shown.mark : undefined,
    onChange: (marks, rest) => edit((now) => ({ ...withMarks(now, marks), ...rest })),
  };
  const actions = (
    <>
      {pad.correction && (
        <Button onClick={() => setRemoving(true)}>
          <Trash2 />
          {text.remove}
        </Button>
      )}
      <Button kind={line ? 'primary' : ''} onClick={save}>
        {text.save}
      </Button>
    </>
  );

  return (
    <>
      <Dialog
        kind="deal-dialog"
        title={pad.correction ? sheet.correct(number) : common.deal(number)}
        actions={actions}
        onClose={() => onChange(closeDraft)}
      >
        <div className="deal-entry">
          {Above && <Above {...fields} />}
          <CountTiles
            pad={pad}
            draft={draft}
            points={line?.points}
            onAsk={(asked) => set({ asked })}
          />
          <div className="count-keys">
            <Prompt pad={pad} draft={draft} fault={shown} />
            {numbers.map((count) => (
              <Button
                key={count}
                data-first-focus={count === 0 || undefined}
                onClick={() => edit((now) => giveCount(now, count))}
              >
                {count}
              </Button>
            ))}
            {Key && <Key {...fields} />}
          </div>
          {Below && <Below {...fields} />}
          {pad.correction && draft.out !== undefined && (
            <Picks
              label={text.whoSatOut}
              values={allSeats(pad.players.length)}
              value={draft.out}
              nameOf={(seat) => <span className="clipped">{shortNames(pad.players)[seat]}</span>}
              onChange={(out) => edit((now) => withSitter(now, out))}
            />
          )}
        </div>
      </Dialog>

      {removing && (
        <Confirm
          title={text.removeQuestion(number)}
          action={text.remove}
          onConfirm={() => onChange(removeDeal)}
          onClose={() => setRemoving(false)}
        >
          <p>{text.removeAdvice}</p>
        </Confirm>
      )}
    </>
  );
}
