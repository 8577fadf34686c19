import './entry.css';
import { Moon, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Card, suitOf } from '../../../cards/card.ts';
import { type Draft, giveCount } from '../../../club/pad/entry.ts';
import {
  changeDraft,
  closeDraft,
  draftOf,
  type Pad,
  removeDeal,
  saveDraft,
} from '../../../club/pad/pad.ts';
import { scoreEntry, WHOLE, withMoon } from '../../../club/pad/scoring.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES } from '../../../games/hearts/rules/scoring.ts';
import { SuitSign } from '../../cards/CardFace.tsx';
import { useText, useWords } from '../../text/useText.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { usePadText } from '../text/usePadText.ts';
import { CountTiles, Prompt } from './Counts.tsx';
import { ModePicks } from './ModePicks.tsx';
import { Picks } from './Picks.tsx';

interface Props {
  readonly pad: Pad;
  onChange(change: (pad: Pad) => Pad): void;
}

/** Takes the next deal, or a correction of an earlier one. */
export function DealDialog({ pad, onChange }: Props): ReactNode {
  const { entry: text, sheet } = usePadText();
  const { common } = useText();
  const words = useWords();
  const [tried, setTried] = useState(false);
  const [question, setQuestion] = useState<'moon' | 'remove' | null>(null);
  const draft = draftOf(pad);
  const number = (pad.correction?.index ?? pad.deals.length) + 1;
  const { line, fault } = scoreEntry(pad, draft);
  // What is merely not yet said is no fault until the players try to save.
  const shown = tried || fault?.type === 'wrong-sum' ? fault : undefined;
  const numbers = Array.from({ length: WHOLE[pad.game] + 1 }, (_, count) => count);

  function edit(change: (draft: Draft) => Draft): void {
    setTried(false);
    setQuestion(null);
    onChange((now) => changeDraft(now, change));
  }

  function set(part: Partial<Draft>): void {
    edit((now) => ({ ...now, ...part }));
  }

  function save(): void {
    if (fault?.type === 'no-count') set({ asked: fault.seat });
    if (fault) setTried(true);
    else onChange(saveDraft);
  }

  function takerOf(card: Card, field: 'queen' | 'jack'): ReactNode {
    return (
      <Picks
        label={
          <>
            <SuitSign suit={suitOf(card)} /> {text.took(words.card(card))}
          </>
        }
        values={allSeats(pad.players.length)}
        value={draft[field]}
        wanted={shown?.type === `no-${field}`}
        nameOf={(seat: Seat) => <span className="clipped">{pad.players[seat]}</span>}
        onChange={(seat) => set({ [field]: seat })}
      />
    );
  }

  const actions = (
    <>
      {pad.correction && (
        <button type="button" className="button" onClick={() => setQuestion('remove')}>
          <Trash2 />
          {text.remove}
        </button>
      )}
      <button type="button" className={line ? 'button primary' : 'button'} onClick={save}>
        {text.save}
      </button>
    </>
  );

  return (
    <>
      <Dialog
        title={pad.correction ? sheet.correct(number) : common.deal(number)}
        actions={actions}
        onClose={() => onChange(closeDraft)}
      >
        <div className="deal-entry">
          {pad.game === 'sproyte' && (
            <ModePicks draft={draft} wanted={shown?.type === 'no-mode'} onChange={set} />
          )}
          <CountTiles
            pad={pad}
            draft={draft}
            points={line?.points}
            onAsk={(asked) => set({ asked })}
          />
          <div className="count-keys">
            <Prompt pad={pad} draft={draft} fault={shown} />
            {numbers.map((count) => (
              <button
                key={count}
                type="button"
                className="button"
                data-first-focus={count === 0 || undefined}
                onClick={() => edit((now) => giveCount(now, count))}
              >
                {count}
              </button>
            ))}
            {pad.game === 'hearts' && (
              <button type="button" className="button moon-key" onClick={() => setQuestion('moon')}>
                <Moon />
                {text.moon}
              </button>
            )}
          </div>
          {pad.game === 'hearts' && takerOf(QUEEN_OF_SPADES, 'queen')}
          {pad.rules.jackOfDiamonds && takerOf(JACK_OF_DIAMONDS, 'jack')}
        </div>
      </Dialog>
      {question === 'moon' && (
        <Dialog title={text.whoShot} onClose={() => setQuestion(null)}>
          <div className="stack tight moon-shooters">
            {pad.players.map((name, seat) => (
              <button
                key={name}
                type="button"
                className="button large"
                onClick={() => edit((now) => withMoon(now, seat))}
              >
                {name}
              </button>
            ))}
          </div>
        </Dialog>
      )}
      {question === 'remove' && (
        <Confirm
          title={text.removeQuestion(number)}
          action={text.remove}
          onConfirm={() => onChange(removeDeal)}
          onClose={() => setQuestion(null)}
        >
          <p>{text.removeAdvice}</p>
        </Confirm>
      )}
    </>
  );
}
