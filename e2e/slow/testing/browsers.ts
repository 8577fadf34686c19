import { vi } from 'vitest';
import { findFirefox, hasWebKit } from '../../../scripts/programs.mjs';
import { QUICK, settingsName } from '../../browser/testing/app.ts';
import { startFirefox } from './firefox.ts';
import { PATIENCE, processGroup } from './processes.ts';
import { takeErrors } from './watched.ts';
import { startWebKit } from './webkit.ts';

export const WEBKIT = { name: 'WebKit', start: startWebKit, isInstalled: hasWebKit() };
export const FIREFOX = { name: 'Firefox', start: startFirefox, isInstalled: !!findFirefox() };

/** Runs in the page. Where to hit the element, once nothing covers or moves it. */
async function placeOf(selector, text, inset) {
  const nameOf = (each) => `${each.getAttribute('aria-label') ?? ''} ${each.textContent}`.trim();
  const shown = [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth > 0);
  const element =
    shown.find((each) => nameOf(each) === text) ??
    shown.find((each) => nameOf(each).includes(text));
  if (!element || element.disabled) return null;

  const before = element.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  const { left, top, height } = element.getBoundingClientRect();
  if (left !== before.left || top !== before.top) return null;
  // A card's corner is the part that its neighbour never covers.
  const place = { x: Math.round(left + inset), y: Math.round(top + Math.min(26, height / 2)) };
  if (element.contains(document.elementFromPoint(place.x, place.y))) return place;
  element.scrollIntoView({ block: 'center' });
  return null;
}

/** A browser with an empty profile. */
export async function launch({ start }) {
  const group = processGroup();
  const driver = await start(group).catch(async (error) => {
    await group.stop();
    throw error;
  });

  /** Calls a function in the page. Its arguments and its answer travel as JSON. */
  async function run(work, ...values) {
    const call = `(async () => (${work})(...${JSON.stringify(values)}))()`;
    return JSON.parse(await driver.evaluate(`${call}.then((v) => JSON.stringify(v) ?? 'null')`));
  }

  function until(work, ...values) {
    return vi.waitFor(async () => {
      const value = await run(work, ...values);
      if (value) return value;
      const shown = await run(() => document.body.textContent);
      throw new Error(`Waited in vain for ${values.join(' ') || work}. The page says:\n${shown}`);
    }, PATIENCE);
  }

  let clicks = 0;
  async function click(selector, text = '') {
    // Two quick clicks on one spot are a double click, whose second half the app ignores.
    const place = await until(placeOf, selector, text, clicks++ % 2 === 0 ? 8 : 18);
    const actions = [
      { type: 'pointerMove', ...place },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await driver.perform({ type: 'pointer', id: 'mouse', actions });
  }

  async function type(label, text) {
    await click('label', label);
    const actions = [...text].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    await driver.perform({ type: 'key', id: 'keyboard', actions });
  }

  function texts(selector) {
    const read = (all) => [...document.querySelectorAll(all)].map((e) => e.textContent.trim());
    return run(read, selector);
  }

  /** Waits for an element that is shown. The text may lie in a hidden part of it. */
  function see(selector, text = '') {
    const isThere = (all, wanted) =>
      [...document.querySelectorAll(all)].some(
        (each) => each.offsetWidth > 0 && each.textContent.includes(wanted),
      );
    return until(isThere, selector, text);
  }

  /** Opens the app with short matches at the fastest pace. */
  async function visit(url, choices = {}) {
    await driver.open(new URL('icon-192.png', url).href);
    const store = (name, settings) => localStorage.setItem(name, JSON.stringify(settings));
    await run(store, settingsName(url), { ...QUICK, language: 'en', ...choices });
    await driver.open(url);
  }

  /** The errors on this site's pages since the last call. */
  const problems = () => run(takeErrors);
  const close = () => driver.quit().finally(group.stop);
  return { ...driver, problems, run, until, click, type, texts, see, visit, close };
}
