// All that the core may use beyond the language itself. Browsers and Node.js both have these.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal: boolean });
  decode(bytes?: ArrayBufferView, options?: { stream: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
}

declare class URLSearchParams {
  constructor(query: string);
  get(field: string): string | null;
  delete(field: string): void;
}

declare function structuredClone<Value>(value: Value): Value;

declare const crypto: { getRandomValues<List extends Uint32Array>(list: List): List };

// One dependency's types could let in all of Node's or the browser's, and the check would be void.
// @ts-expect-error
process.exit();
// @ts-expect-error
document.close();
