// HTML in which whatever is not marked as markup stays text.

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  // A browser would read it as a line feed.
  '\r': '&#13;',
};

function entityFor(sign: string): string {
  return ENTITIES[sign] ?? sign;
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return String(content).replace(/[&<>"\r]/g, entityFor);
}

const unindented = new WeakMap<TemplateStringsArray, readonly string[]>();

function piecesOf(template: TemplateStringsArray): readonly string[] {
  const known = unindented.get(template);
  if (known) return known;
  const pieces = template.map((piece) => piece.replace(/\n +/g, '\n'));
  unindented.set(template, pieces);
  return pieces;
}

/** Escapes what is put in, and drops the template's own indentation. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  let source = '';
  let place = 0;
  for (const piece of piecesOf(template)) source += piece + sourceOf(values[place++]);
  return new Markup(source);
}

export function joined(items: readonly Content[], separator: string): Markup {
  return new Markup(items.map(sourceOf).join(sourceOf(separator)));
}
