import './notices.css';
import { BellRing } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { SeatView, TableView } from '../../../../online/protocol.ts';
import { deadlineIn } from '../../../../online/push.ts';
import { linkTo, tablePath } from '../../../platform/addresses.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { copyField } from '../../../ui/LinkField.tsx';
import { useLanguage, useWords } from '../../../ui/text/useText.ts';
import { useNoticeText } from './text.ts';

interface Reminder {
  readonly names: string;
  readonly message: string;
}

/** False if the browser has no share sheet, or cannot open it. */
async function share(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The sheet was closed without a choice, or is open already.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

function ToCopy({ names, message, onClose }: Reminder & { onClose(): void }): ReactNode {
  const text = useNoticeText().remind;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (field.current) void copyField(field.current).then(setCopied);
  }, []);
  return (
    <Dialog kind="reminder" title={text.title} onClose={onClose}>
      <p role="status">{isCopied ? text.copied(names) : text.byHand(names)}</p>
      <div className="field">
        <label htmlFor={id}>{text.label}</label>
        <textarea ref={field} id={id} rows={7} readOnly value={message} data-first-focus />
      </div>
    </Dialog>
  );
}

interface Props {
  readonly id: string;
  readonly view: TableView;
}

/** A lobby waits for its host. */
function awaitedIn({ phase, host, seats, seat: own }: TableView): SeatView[] {
  return seats.filter(
    ({ wait }, seat) => seat !== own && (phase === 'lobby' ? seat === host : wait),
  );
}

/** Draws nothing unless the table waits for another person than the reader. */
export function Remind({ id, view }: Props): ReactNode {
  const text = useNoticeText().remind;
  const language = useLanguage();
  const { games, list } = useWords();
  const [shown, setShown] = useState<Reminder | null>(null);
  const awaited = awaitedIn(view);
  const names = list(awaited.map(({ name }) => name ?? ''));

  function sentences(): string {
    const [game, count] = [games[view.game], awaited.length];
    if (view.phase === 'lobby') return text.start(names, game);
    const turn = text.message(names, game, count);
    const deadlines = awaited.flatMap(({ wait }) => wait?.standInFrom ?? []);
    if (deadlines.length === 0) return turn;
    const deadline = Math.max(...deadlines);
    if (deadline <= Date.now()) return `${turn} ${text.overdue(count)}`;
    return `${turn} ${text.deadline(deadlineIn(language, deadline), count)}`;
  }

  async function remind(): Promise<void> {
    const message = `${sentences()}\n${linkTo(tablePath(id))}`;
    if (!(await share(message))) setShown({ names, message });
  }

  return (
    <>
      {awaited.length > 0 && (
        <Button onClick={remind}>
          <BellRing />
          {awaited.length > 1 ? text.several : text.button(names)}
        </Button>
      )}
      {shown && <ToCopy {...shown} onClose={() => setShown(null)} />}
    </>
  );
}
