/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { refuseFile } from '../common/findings.ts';
import type { Part } from './unpack.ts';

export type Attributes = Readonly<Record<string, string>>;

/** Tags are named without their prefix. */
interface Visitor {
  open(tag: string, attributes: () => Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

const PIECE = 65_536;
/** Far beyond the 32,767 characters of a cell. A longer token would be searched again and again. */
const LONGEST_TOKEN = 1_000_000;
const DEEPEST = 100;
const ENTITIES: Attributes = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function unescapeXml(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(
    /&(?:#(x[\da-fA-F]{1,6}|\d{1,7})|(amp|lt|gt|quot|apos));/g,
    (whole, number, name) => {
      const code = Number(`0${number}`);
      return ENTITIES[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : whole);
    },
  );
}

/** A formula may leave 27.999999999999996 where the sheet shows 28. */
export function numberText(number: number): string {
  return String(Number.isInteger(number) ? number : Number(number.toPrecision(12)));
}

/** Excel writes a character that XML forbids as _x0007_. */
export function unescapeCell(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}

export function escapeCell(text: string): string {
  const hexOf = (mark: string): string =>
    mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text
    .replace(/_(?=x[\da-fA-F]{4})|(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, (mark) => `_x${hexOf(mark)}_`)
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function visitXml(part: Part | undefined, visitor: Visitor): void {
  if (!part) return;
  const parser = new Parser();
  const decoder = new TextDecoder();
  const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
  let depth = 0;
  let sinceTag = 0;
  parser.on('openTag', (tag, attributes) => {
    sinceTag = 0;
    if (++depth > DEEPEST) refuseFile('damaged-workbook');
    visitor.open(local(tag), attributes);
  });
  parser.on('closeTag', (tag) => {
    depth--;
    visitor.close?.(local(tag));
  });
  parser.on('text', (text) => visitor.text?.(unescapeXml(text)));
  parser.on('cdata', (text) => visitor.text?.(text));
  parser.on('error', () => refuseFile('damaged-workbook'));
  for (const bytes of part) {
    for (let start = 0; start < bytes.length; start += PIECE) {
      const piece = bytes.subarray(start, start + PIECE);
      sinceTag += piece.length;
      parser.write(decoder.decode(piece, { stream: true }));
      if (sinceTag > LONGEST_TOKEN) refuseFile('damaged-workbook');
    }
  }
  parser.end();
  if (depth !== 0) refuseFile('damaged-workbook');
}
