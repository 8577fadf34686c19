import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useReplayText } from './text.ts';

interface Props {
  readonly step: number;
  /** The steps just before a mistake. */
  readonly marks: readonly number[];
  /** The steps that a jump stops at, from the first step to the last. */
  readonly landmarks: readonly number[];
  /** Where in the deal this step is, in words. */
  readonly place: string;
  onStep(step: number): void;
}

/** Fields and dialogs have their own use for the arrow keys, and so has the browser with Alt. */
function isTaken({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest('input, select, dialog') !== null;
  return inField || altKey || ctrlKey || metaKey;
}

/** Moves through the deal by buttons, by a slider and by keys. */
export function Stepper({ step, landmarks, marks, place, onStep }: Props): ReactNode {
  const text = useReplayText().steps;
  const last = landmarks.at(-1) ?? 0;
  const back = Math.max(0, step - 1);
  const next = Math.min(last, step + 1);
  const trickBack = landmarks.findLast((landmark) => landmark < step) ?? 0;
  const nextTrick = landmarks.find((landmark) => landmark > step) ?? last;

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const targets: Record<string, number> = {
        ArrowLeft: event.shiftKey ? trickBack : back,
        ArrowRight: event.shiftKey ? nextTrick : next,
        Home: 0,
        End: last,
      };
      const target = targets[event.key];
      if (target === undefined || isTaken(event)) return;
      event.preventDefault();
      onStep(target);
    }
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  });

  function button(Icon: LucideIcon, label: string, target: number, kind = ''): ReactNode {
    return (
      <button
        type="button"
        className={`button ${kind}`}
        aria-disabled={target === step}
        onClick={() => onStep(target)}
      >
        <Icon />
        {label}
      </button>
    );
  }

  return (
    <div className="stepper">
      <input
        type="range"
        aria-label={text.slider}
        aria-valuetext={place}
        min={0}
        max={last}
        value={step}
        onChange={(event) => onStep(event.target.valueAsNumber)}
      />
      <div className="stepper-marks">
        {marks.map((mark) => (
          <span key={mark} style={{ left: `${(100 * mark) / last}%` }} />
        ))}
      </div>
      {button(ChevronsLeft, text.trickBack, trickBack)}
      {button(ChevronLeft, text.back, back)}
      {button(ChevronRight, text.next, next, 'primary')}
      {button(ChevronsRight, text.nextTrick, nextTrick)}
      <p className="stepper-keys quiet">{text.keys}</p>
    </div>
  );
}
