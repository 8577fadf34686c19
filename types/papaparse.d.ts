// The part of Papa Parse that is used. Its own types would bring Node's into the core's check.

interface Parsed<Data> {
  data: Data;
  errors: unknown[];
  meta: { cursor: number };
}

interface ParseOptions<Row> {
  delimiter: string;
  newline?: string;
  fastMode?: boolean;
  step?(row: Parsed<Row>, parser: { abort(): void }): void;
}

declare const Papa: {
  parse<Row>(text: string, options: ParseOptions<Row>): Parsed<Row[]>;
  unparse(
    rows: unknown[],
    options: { delimiter: string; newline: string; quotes: unknown },
  ): string;
};

export default Papa;
