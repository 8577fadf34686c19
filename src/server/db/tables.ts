// The tables as the latest migration leaves them. JSON is kept as text, and truth as 0 or 1.

export interface ClubRow {
  /** Never shown, and never changed. */
  id: string;
  /** What the API calls the club's id. */
  link: string;
  key_hash: string;
  name: string;
  revision: number;
  aliases: string;
  created_at: string;
}

export interface Tables {
  stikk_version: { version: number };
  clubs: ClubRow;
  entries: { club: string; id: number; revision: number; basis: number; result: string | null };
  changes: {
    club: string;
    number: number;
    made_at: string;
    /** The change that first did the deed: itself, unless it is an undo. */
    origin: number;
    reverses: number;
  };
  deeds: {
    club: string;
    origin: number;
    type: string;
    deed: string;
    alias_shift: string;
    /** The last change that did it or took it back. */
    latest: number;
    stands: number;
  };
  touches: {
    club: string;
    origin: number;
    entry: number;
    prior: number;
    old_result: string | null;
    new_result: string | null;
  };
  receipts: { club: string; request: string; change: number | null; count: number };
  /** Only a summary of the events, which are the truth. */
  online_tables: {
    id: string;
    events: number;
    /** Since when the next step has been the server's, or null if it is a person's. */
    due_since: string | null;
  };
  table_events: { table_id: string; sequence: number; event: string };
}
