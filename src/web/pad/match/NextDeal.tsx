import { type ReactNode, useEffect, useRef } from 'react';
import { at } from '../../../cards/at.ts';
import type { Draft } from '../../../club/pad/entry.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { rolesIn } from '../../../club/pad/standing.ts';
import { passOfDeal } from '../../../games/hearts/rules/pass.ts';
import { PassMark } from '../../table/hearts/widgets.tsx';
import { useText, useWords } from '../../text/useText.ts';
import { ModePicks, TrumpPicks } from '../entry/ModePicks.tsx';
import { usePadText } from '../text/usePadText.ts';

interface Props {
  readonly pad: Pad;
  onChange(change: (pad: Pad) => Pad): void;
}

function ThePass({ pad }: { readonly pad: Pad }): ReactNode {
  const text = useText().hearts;
  const words = useWords();
  const pass = passOfDeal(pad.deals.length);
  return (
    <>
      <span aria-hidden="true">
        <PassMark pass={pass} />
      </span>{' '}
      {pass === 'none' ? text.noPass : text.passWay(words.passes[pass])}
    </>
  );
}

/** What the players need to know before a deal, and the way to enter it afterwards. */
export function NextDeal({ pad, onChange }: Props): ReactNode {
  const text = usePadText().sheet;
  const { common } = useText();
  const { dealer, cutter } = rolesIn(pad, pad.deals.length);
  const roles = text.roles(at(pad.players, dealer), at(pad.players, cutter));
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    // The button that had the focus may be gone, with its deal or with the end of the match.
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  });

  function set(part: Partial<Draft>): void {
    onChange((now) => ({ ...now, next: { ...now.next, ...part } }));
  }

  return (
    <div className="thumb-bar next-deal stack tight">
      <p role="status">
        <span className="quiet">{common.deal(pad.deals.length + 1)}</span>{' '}
        <strong>{pad.game === 'hearts' ? <ThePass pad={pad} /> : roles}</strong>
      </p>
      {pad.game === 'sproyte' && <ModePicks draft={pad.next} onChange={set} />}
      {pad.next.mode === 'trumf' && <TrumpPicks draft={pad.next} onChange={set} />}
      <button
        ref={button}
        type="button"
        className="button primary large"
        onClick={() => onChange((now) => ({ ...now, entering: true }))}
      >
        {text.enter}
      </button>
    </div>
  );
}
