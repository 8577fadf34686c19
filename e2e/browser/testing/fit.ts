// Looks at one state of the table in every layout, language and size of text.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** Of each layout. */
export const SMALLEST = [
  [360, 560],
  [640, 320],
  [1024, 600],
];
const SCREENS = [...SMALLEST, [390, 780], [844, 390], [768, 1024], [1136, 640], [1920, 1080]];
const LANGUAGES = ['da', 'nb', 'en'];
const TEXT_SIZES = [16, 32];

/** With a folder named in `SCREENSHOTS`, pictures are saved there, in each language and light in turn. */
const FOLDER = process.env.SCREENSHOTS;

/** Runs in the page, and says what is off the screen, on top of something else, or cut. */
function faultsOfLayout() {
  const PARTS = `.felt .button, .felt h1, .fact, .sitter > .face, .plate, .pile > span > span > *,
    .trick-card, .centre figure, .centre p, .status > *, .table-note, .felt > .notice, .hand-card,
    .gallery > *, .beside > .panel, .beside-coach`;
  const SLACK = 2.5;
  const faults = [];
  const nameOf = (part) => `${part.className || part.tagName} “${part.textContent.slice(0, 24)}”`;
  const isUnseen = (part) =>
    part !== null &&
    (getComputedStyle(part).clipPath === 'inset(50%)' || isUnseen(part.parentElement));
  const dialog = document.querySelector('dialog[open]');
  const isWide = document.querySelector('[data-layout="wide"]') !== null;
  const parts = [
    ...(dialog
      ? dialog.querySelectorAll('.dialog-head > *, .dialog-actions > *')
      : document.querySelectorAll(PARTS)),
  ]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => !isUnseen(part))
    .map((part) => ({ part, box: part.getBoundingClientRect() }))
    .filter(({ box }) => box.height > 0);

  function mayOverlap(one, other) {
    const share = (selector) => one.closest(selector)?.contains(other);
    return one.contains(other) || share('.hand') || share('.seat') || (!isWide && share('.trick'));
  }

  for (const [index, { part, box }] of parts.entries()) {
    // The foot of a card in the hand may lie beyond the edge.
    const bottom = part.matches('.hand-card') ? box.top + box.height * 0.52 : box.bottom;
    const beyond = Math.max(-box.left, -box.top, box.right - innerWidth, bottom - innerHeight);
    if (beyond > 0.5) faults.push(`${nameOf(part)} is off the screen`);
    const isText = !part.matches('.hand-card, .trick-card, .card, .centre figure');
    if (isText && part.scrollWidth > part.clientWidth + SLACK)
      faults.push(`${nameOf(part)} overflows`);
    if (part.matches('.trick-card') && box.width < 40) faults.push(`${nameOf(part)} is too small`);
    for (const { part: other, box: its } of parts.slice(index + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(bottom, its.bottom) - Math.max(box.top, its.top);
      const overlaps = Math.min(across, down) > SLACK && !mayOverlap(part, other);
      if (overlaps) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }

  const texts = document.createTreeWalker(dialog ?? document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest('.sheet-name, svg') || isUnseen(text.parentElement)) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`“${word}” is broken`);
    }
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('The page scrolls');
  const body = dialog?.querySelector('.dialog-body');
  if (body && body.scrollWidth > body.clientWidth) faults.push('The dialog scrolls sideways');
  const points =
    dialog?.matches('.deal-end') &&
    dialog.querySelector('.podium tbody tr, .score-sheet tbody tr:last-child');
  if (points) {
    const { right, top, height } = points.getBoundingClientRect();
    const inSight = points.contains(document.elementFromPoint(right - 10, top + height / 2));
    if (!inSight) faults.push('The points are out of sight');
  }
  return faults;
}

/** Runs in the page, and changes settings as another tab would. */
export function setSettings(change) {
  const key = 'stikk.settings';
  localStorage.setItem(
    key,
    JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...change }),
  );
  dispatchEvent(new StorageEvent('storage', { key }));
}

function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

export async function setTextSize(page, pixels) {
  page.devtools ??= await page.context().newCDPSession(page);
  await page.devtools.send('Page.setFontSizes', { fontSizes: { standard: pixels } });
}

let saved = 0;

async function save(page, name) {
  saved++;
  await page.evaluate(setSettings, { language: LANGUAGES[saved % LANGUAGES.length] });
  mkdirSync(FOLDER, { recursive: true });
  await page.emulateMedia({ colorScheme: saved % 5 === 0 ? 'dark' : 'light' });
  await page.screenshot({ path: join(FOLDER, `${name}.png`) });
}

export async function expectToFit(page, state, screens = SCREENS) {
  const before = page.viewportSize();
  const faults = [];
  for (const size of TEXT_SIZES) {
    await setTextSize(page, size);
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      await page.evaluate(nextFrame);
      for (const language of LANGUAGES) {
        await page.evaluate(setSettings, { language });
        const view = `${state}-${width}x${height}-${size}-${language}`;
        faults.push(...(await page.evaluate(faultsOfLayout)).map((fault) => `${view}: ${fault}`));
      }
      if (FOLDER) await save(page, `${state}-${width}x${height}-${size}`);
    }
  }
  await setTextSize(page, TEXT_SIZES[0]);
  await page.setViewportSize(before);
  await page.evaluate(setSettings, { language: 'en' });
  expect.soft(faults).toEqual([]);
}
