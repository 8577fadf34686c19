// The part of saxen that is used here. It comes with no types.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      handle: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'text', handle: (text: string, decode: Decode) => void): void;
    on(event: 'closeTag' | 'cdata', handle: (text: string) => void): void;
    on(event: 'error', handle: (error: Error) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
