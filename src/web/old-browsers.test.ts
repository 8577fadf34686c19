// Vite rewrites syntax for Firefox 115 and Safari 16.4, but adds nothing that they lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveConfig } from 'vite';
import { expect, it } from 'vitest';

const NOT_IN_BROWSERS = /^(server|cli|lab)\b|\.test\.ts$|\btesting\b/;

function sourcesWith(ending, patterns) {
  const paths = readdirSync('src', { recursive: true });
  const files = paths.filter((path) => ending.test(path) && !NOT_IN_BROWSERS.test(path));
  expect(files.length).toBeGreaterThan(10);
  return files.flatMap((path) => {
    const source = readFileSync(join('src', path), 'utf8');
    return patterns.filter((pattern) => pattern.test(source)).map((found) => `${path}: ${found}`);
  });
}

it('no style needs a later browser', () => {
  const later = [/:has\(/, /@(scope|starting-style|property)\b/, /@container style/, /\dr?lh\b/];
  expect(sourcesWith(/\.(css|tsx?)$/, later)).toEqual([]);
});

// The type check stops what came to the language after ES2023, but not what came to the DOM.
it('no script needs a later browser', () => {
  const later = [
    /AbortSignal\.any|URL\.(canParse|parse)\b|Intl\.Segmenter|requestIdleCallback/,
    /\.(checkVisibility|showPopover|startViewTransition|ariaLabel)\b/,
  ];
  expect(sourcesWith(/\.tsx?$/, later)).toEqual([]);
});

it('the build is for browsers that old', async () => {
  const { target } = (await resolveConfig({ logLevel: 'silent' }, 'build')).build;
  const versionOf = (name) =>
    Number(target.find((each) => each.startsWith(name)).slice(name.length));
  expect(versionOf('firefox')).toBeLessThanOrEqual(115);
  expect(versionOf('safari')).toBeLessThanOrEqual(16.4);
});
