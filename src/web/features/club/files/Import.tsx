import './files.css';
import { X } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Reading } from '../../../../club/files/read.ts';
import { DEFAULT_GAME, type GameId } from '../../../../games/list.ts';
import { inFileWorker } from '../../../platform/services.ts';
import { Button, FileButton, IconButton } from '../../../ui/Button.tsx';
import { GameChoice } from '../../../ui/forms/choices.tsx';
import type { Club } from '../data/club.ts';
import { useClubText } from '../text/useClubText.ts';
import { type GivenAnswers, isQuestion } from './answers.ts';
import { LeftOutRows } from './LeftOutRows.tsx';
import { Preview } from './Preview.tsx';
import { Problems } from './Problems.tsx';
import { SheetAnswers } from './SheetAnswers.tsx';
import { useSheetText } from './sheet-text.ts';
import { useFilesText } from './text.ts';

interface Source {
  /** A chosen file, or the text in the box. */
  readonly content: File | string;
  /** Unset until the user chooses, so that the file's own title may decide. */
  readonly game?: GameId;
  readonly answers?: GivenAnswers;
  /** Counts the sheets that have been brought, so that each is asked about afresh. */
  readonly number: number;
}

interface Outcome {
  readonly source: Source;
  readonly reading: Reading | 'failed';
}

interface ReadingState {
  /** The latest there is. While `isBusy`, it is from before the last answer or correction. */
  readonly reading: Reading | 'failed' | null;
  readonly isBusy: boolean;
}

const TYPING_PAUSE_MS = 350;

function useReading(source: Source): ReadingState {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const isEmpty = typeof source.content === 'string' && source.content.trim() === '';

  useEffect(() => {
    if (isEmpty) return setOutcome(null);
    const stop = new AbortController();
    async function read(): Promise<void> {
      const job = inFileWorker<Reading>(
        (service) => service.read(source.content, { ...source.answers, game: source.game }),
        stop.signal,
      );
      const reading = await job.catch(() => 'failed' as const);
      if (!stop.signal.aborted) setOutcome({ source, reading });
    }
    const timer = setTimeout(read, typeof source.content === 'string' ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [source, isEmpty]);

  if (isEmpty) return { reading: null, isBusy: false };
  const isOfSameSheet = outcome?.source.number === source.number;
  return { reading: isOfSameSheet ? outcome.reading : null, isBusy: outcome?.source !== source };
}

/** More characters than this at a time are a paste, and not a word from the keyboard. */
const LONGEST_TYPED = 30;

function assumedGame(reading: Reading | 'failed' | null): GameId {
  const assumptions = reading !== 'failed' && reading?.ok ? reading.assumptions : [];
  return assumptions.find(({ code }) => code === 'game')?.game ?? DEFAULT_GAME;
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n', line);
  const end = lines.join('\n').length;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTop = (line - 1) * lineHeight - box.clientHeight / 2;
}

export function Import({ club }: { readonly club: Club }): ReactNode {
  const text = useFilesText().import;
  const { asks } = useSheetText();
  const { common } = useClubText();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const verdict = useRef<HTMLParagraphElement>(null);
  const awaitsAnswer = useRef(false);
  const [pasted, setPasted] = useState('');
  const [source, setSource] = useState<Source>({ content: '', number: 0 });
  const { reading, isBusy } = useReading(source);
  const file = typeof source.content === 'string' ? null : source.content;

  // On a phone the answer to a paste lies below the fold. Typing must not move the page.
  useEffect(() => {
    if (!reading || !awaitsAnswer.current) return;
    awaitsAnswer.current = false;
    verdict.current?.scrollIntoView({ block: 'center' });
  }, [reading]);

  function bring(content: File | string): void {
    setSource({ content, game: source.game, number: source.number + 1 });
  }

  function type({ target }: ChangeEvent<HTMLTextAreaElement>): void {
    awaitsAnswer.current = target.value.length > pasted.length + LONGEST_TYPED;
    setPasted(target.value);
    const isMended = Math.abs(target.value.length - pasted.length) <= LONGEST_TYPED;
    if (isMended && target.value) setSource({ ...source, content: target.value });
    else bring(target.value);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = target.files?.[0];
    awaitsAnswer.current = true;
    if (chosen) bring(chosen);
    // The same file may be chosen again, once it is mended.
    target.value = '';
  }

  function dropFile(): void {
    bring(pasted);
    chooser.current?.focus();
  }

  const problems = reading && reading !== 'failed' && !reading.ok ? reading.problems : [];
  const hasFaults = !problems.every(isQuestion);

  function status(): string {
    if (isBusy) return text.reading;
    if (reading === 'failed') return text.failed;
    if (!reading) return '';
    if (reading.ok) return text.found(reading.results.length);
    return hasFaults ? text.refused : asks;
  }

  const isTrouble = !isBusy && (reading === 'failed' || hasFaults);
  const showLine = (line: number): void => void (box.current && selectLine(box.current, line));
  return (
    <section className="panel stack import">
      <h2>{text.title}</h2>
      {!file && (
        <div className="field">
          <label htmlFor={id}>{text.paste}</label>
          <p id={`${id}-hint`} className="quiet">
            {text.pasteHint}
          </p>
          <textarea
            ref={box}
            id={id}
            aria-describedby={`${id}-hint`}
            rows={7}
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            placeholder={text.example}
            value={pasted}
            onChange={type}
          />
        </div>
      )}
      <div className="row">
        <FileButton ref={chooser} onChange={choose}>
          {file ? text.chooseAnother : text.choose}
        </FileButton>
        {file ? (
          <span className="chosen-file">
            <strong>{file.name}</strong>
            <IconButton icon={X} label={text.dropFile} onClick={dropFile} />
          </span>
        ) : (
          <span className="quiet">{text.formats}</span>
        )}
      </div>
      <GameChoice
        label={text.game}
        value={source.game ?? assumedGame(reading)}
        onChange={(game) => setSource({ ...source, game })}
      />
      <p ref={verdict} role="status" className={isTrouble ? 'verdict error' : 'verdict'}>
        {status()}
      </p>
      {reading === 'failed' && (
        <Button onClick={() => setSource({ ...source })}>{common.retry}</Button>
      )}
      {reading && reading !== 'failed' && (
        <div className="stack" aria-busy={isBusy}>
          {!reading.ok && <Problems problems={problems} onShow={file ? null : showLine} />}
          <SheetAnswers
            key={source.number}
            reading={reading}
            answers={source.answers ?? {}}
            onChange={(answers) => setSource({ ...source, answers })}
          />
          {reading.ok && <LeftOutRows assumptions={reading.assumptions} />}
          {reading.ok && <Preview club={club} file={reading} isStale={isBusy} />}
        </div>
      )}
    </section>
  );
}
