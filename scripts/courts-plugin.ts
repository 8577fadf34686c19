import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { Children, createElement, isValidElement, type ReactElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { type Plugin, runnerImport } from 'vite';

type Drawing = ReactElement<{ children?: ReactNode; width?: number }>;
type Deck = Record<string, (props: object) => Drawing>;

const MODULE_ID = 'virtual:courts';
const RESOLVED_ID = `\0${MODULE_ID}`;
const COURTS = [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => ({ rank, suit })));

/** The figure's box in the package's cards. Its corners and pips lie outside, and are left out. */
const FIGURE = { width: 164.8, viewBox: '-82.4 -130.4 164.8 260.8' };
const CALMER_COLOURS = { '"#44F"': '"#2c4a73"', '"red"': '"#bb3a32"', '"#FC4"': '"#e9bd5c"' };

function figureOf(card: Drawing): string {
  const parts = Children.toArray(card.props.children).filter((child) => {
    if (!isValidElement<{ width?: number }>(child)) return false;
    return child.type === 'defs' || child.props.width === FIGURE.width;
  });
  if (parts.length < 2) throw new Error('The court cards are no longer drawn as expected');
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    xmlnsXlink: 'http://www.w3.org/1999/xlink',
    viewBox: FIGURE.viewBox,
  };
  let svg = renderToStaticMarkup(createElement('svg', attributes, parts));
  for (const [loud, calm] of Object.entries(CALMER_COLOURS)) svg = svg.replaceAll(loud, calm);
  return svg;
}

/** The package is only fit for bundlers, so Vite's module runner loads it. */
async function loadDeck(): Promise<Deck> {
  const file = createRequire(import.meta.url).resolve('@letele/playing-cards/dist/index.esm.js');
  const { module } = await runnerImport<Deck>(file);
  return module;
}

/** Provides `virtual:courts`: the URL of each court card's figure, as an SVG file of its own. */
export function courtsPlugin(): Plugin {
  return {
    name: 'stikk-courts',
    resolveId: (id: string) => (id === MODULE_ID ? RESOLVED_ID : null),
    async load(id: string): Promise<string | null> {
      if (id !== RESOLVED_ID) return null;
      const deck = await loadDeck();
      const fields: string[] = [];
      for (const { rank, suit } of COURTS) {
        const draw = deck[`${suit}${rank.toLowerCase()}`];
        if (!draw) throw new Error(`No picture of ${rank}${suit}`);
        const source = figureOf(draw({}));
        if (this.environment.mode === 'build') {
          const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
          const fileName = `assets/court-${rank}${suit}-${hash}.svg`;
          const file = this.emitFile({ type: 'asset', fileName, source });
          fields.push(`${rank}${suit}: import.meta.ROLLUP_FILE_URL_${file}`);
        } else {
          const url = `data:image/svg+xml,${encodeURIComponent(source)}`;
          fields.push(`${rank}${suit}: ${JSON.stringify(url)}`);
        }
      }
      return `export default { ${fields.join(', ')} };`;
    },
  };
}
