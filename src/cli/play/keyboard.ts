import { once } from 'node:events';
import { createInterface, type Interface } from 'node:readline';
import { readLines } from '../common/lines.ts';
import { printable } from '../common/output.ts';

const LONGEST_ECHO = 200;

async function* pipedLines(): AsyncGenerator<string> {
  for await (const { text } of readLines(process.stdin)) yield text ?? '…';
}

/** A line typed while nothing was asked is dropped, so a spare Enter answers no later question. */
function typedLines(editor: Interface): AsyncIterator<string> {
  const closed = once(editor, 'close').then(() => ({ done: true, value: undefined }) as const);
  const line = async (): Promise<IteratorResult<string>> => ({
    value: (await once(editor, 'line'))[0],
  });
  return { next: () => Promise.race([closed, line()]) };
}

/** Lines from a person at a terminal, who can edit them, or from a pipe. */
export class Keyboard {
  readonly #screen: NodeJS.WriteStream;
  readonly #editor: Interface | null = null;
  readonly #lines: AsyncIterator<string>;
  readonly #stopped: Promise<null>;
  #editorClosed = false;

  /** Ctrl-C aborts `stop`, and once that is aborted no question waits for its answer. */
  constructor(screen: NodeJS.WriteStream, stop: AbortController) {
    this.#screen = screen;
    this.#stopped = new Promise((resolve) => {
      stop.signal.addEventListener('abort', () => resolve(null));
    });
    if (process.stdin.isTTY && screen.isTTY) {
      this.#editor = createInterface({ input: process.stdin, output: screen });
      this.#editor.on('SIGINT', () => stop.abort());
      this.#editor.on('close', () => {
        this.#editorClosed = true;
      });
    }
    this.#lines = this.#editor ? typedLines(this.#editor) : pipedLines();
  }

  /** Null at the end of input. */
  async ask(question: string): Promise<string | null> {
    const prompt = `${question}: `;
    if (this.#editor && !this.#editorClosed) {
      this.#editor.setPrompt(prompt);
      this.#editor.prompt(true);
    } else {
      this.#screen.write(prompt);
    }
    const next = await Promise.race([this.#stopped, this.#lines.next()]);
    const line = next && !next.done ? next.value : null;
    // A terminal has shown what was typed; a transcript would lack it.
    if (line === null || !this.#editor) {
      this.#screen.write(`${printable(line?.slice(0, LONGEST_ECHO) ?? '')}\n`);
    }
    return line;
  }

  close(): void {
    this.#editor?.close();
    process.stdin.destroy();
  }
}
