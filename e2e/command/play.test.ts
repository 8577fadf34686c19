import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { chooseMove, createMatch } from '../../src/index.ts';
import { FOLDER, jsonLines, run, start } from './testing/stikk.ts';

const PROMPT =
  /^(Pass|Exchange|Your card|Giv|Byt|Dit kort|Send|Ditt kort).*: $|match\.|vant|vandt|deler|share/m;
const CARD = /(?:10|[2-9A-Z])[♣♦♥♠]/g;
const recordsIn = (file) => jsonLines(readFileSync(join(FOLDER, file), 'utf8'));

/** Answers from the screen alone, until `done` says to stop or the match ends. */
async function playByScreen(game, done = () => false) {
  for (let from = 0; ; ) {
    const text = await game.until(PROMPT, from);
    from = game.stdout.length;
    if (!text.endsWith(': ') || done(text)) return;
    const [shown, question] = text.split('\n').slice(-2);
    const count = /^(Your|Dit)/.test(question) ? 1 : 3;
    game.child.stdin.write(`${shown.match(CARD).slice(0, count).join(' ')}\n`);
  }
}

it.each([
  ['hjerterfri --lang da --rules {"target":40} --seats easy,you,easy,easy', /vandt spillet|deler/],
  ['Sprøyte --lang nb --rules {"rounds":1} --seats easy,easy,you', /vant partiet|deler/],
])('plays "%s" to a winner, by typing what the screen shows', async (line, ending) => {
  const game = start(`play ${line} --seed 1 --record whole.jsonl`);
  await playByScreen(game);
  expect([await game.closed, game.stderr]).toEqual([0, '']);
  expect(game.stdout).toMatch(ending);
  expect(run('replay whole.jsonl').stdout).toMatch(/^Line 1 \(deal-1\)/);
});

it('shows no card but those held and played, and keeps the finished deals on Ctrl-C', async () => {
  const game = start('play sproyte --seed 2 --record stopped.jsonl');
  await playByScreen(game, (text) => text.includes('Deal 2'));
  game.child.kill('SIGINT');
  expect([await game.closed, game.stderr]).toEqual([0, '']);
  expect(game.stdout).toContain('The match was stopped.');

  const [record, ...others] = recordsIn('stopped.jsonl');
  expect(others).toEqual([]);
  const letters = { '♣': 'C', '♦': 'D', '♥': 'H', '♠': 'S', 10: 'T' };
  const shown = game.stdout.split('Deal 2')[0].match(CARD);
  const codes = shown.map((card) => card.replace(/10|[♣♦♥♠]/g, (part) => letters[part]));
  const open = [record.cut, ...record.hands[0], ...record.plays.map(({ card }) => card)];
  expect(new Set(codes)).toEqual(new Set(open));
});

it('gives a reason for each refusal, undoes, and ends cleanly with its input', () => {
  const input = ['undo', 'joker', 'as', '3c 3c', '3c', 'kc kh 10d', 'h2', '3c 6c', 'undo'];
  const { status, stdout, stderr } = run(
    'play hearts --seed 3 --seats you,random,random,random --json',
    {
      input: input.join('\n'),
    },
  );
  const reasons = ['nothing to undo', '"joker" is not a card', 'do not hold A♠', '3♣ twice'];
  for (const reason of [...reasons, 'you named 1', 'play a club', 'Play one card', 'taken back']) {
    expect(stderr).toContain(reason);
  }
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ totals: [0, 0, 0, 0], winners: [], assisted: true });
});

it('lets bots play the same match as the library does with that seed', () => {
  const match = createMatch('hearts', { rules: { target: 30 }, seed: 5 });
  while (match.winners() === null) {
    const [seat] = match.toAct();
    match.act(seat, chooseMove(match.request(seat), { level: 'easy', seed: 5 }));
  }
  const { stdout } = run(
    'play hearts --seats easy,easy,easy,easy --rules {"target":30} --seed 5 --json',
  );
  expect(JSON.parse(stdout)).toEqual({ totals: match.totals(), winners: match.winners() });
});

it('deals new cards without a seed, in the language of the locale', () => {
  const [first, second] = [1, 2].map(() => run('play hearts', { env: { LC_ALL: 'da_DK.UTF-8' } }));
  expect(first.stdout).toContain('Din hånd');
  expect(first.stdout).not.toBe(second.stdout);
});

it('colours the suits, unless NO_COLOR is set', () => {
  const screen = (env) => run('play hearts --seed 3', { env }).stdout;
  expect(screen({ FORCE_COLOR: '1' })).toContain('\u001b[91mK♥');
  expect(screen({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain('\u001b');
});

it('leaves an earlier record alone until a deal has ended', () => {
  run('play hearts --seats easy,easy,easy,easy --record earlier.jsonl');
  const earlier = recordsIn('earlier.jsonl');
  run('play hearts --record earlier.jsonl', { input: 'quit\n' });
  expect(earlier.length).toBeGreaterThan(0);
  expect(recordsIn('earlier.jsonl')).toEqual(earlier);
});

it('does not start when the record cannot be written', () => {
  const { status, stdout, stderr } = run('play hearts --record no/such.jsonl');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toBe('error: Cannot write no/such.jsonl: no such file or directory\n');
});
