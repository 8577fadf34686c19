/** Why a card may not be played although it is held and it is that seat's turn. */
export type RuleCode =
  'must-lead-two-of-clubs' | 'must-follow-suit' | 'no-points-on-first-trick' | 'hearts-not-broken';

export type RefusalCode =
  | RuleCode
  | 'not-your-turn'
  | 'card-not-held'
  | 'wrong-pass-size'
  | 'too-many-discards'
  | 'bad-record'
  | 'bad-request'
  | 'bad-rules'
  | 'bad-action'
  | 'stale-decision'
  | 'nothing-to-undo';

export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  /** In a deal record, the play at fault, counted from 0. */
  readonly play?: number;
}

export interface Refused {
  readonly ok: false;
  readonly error: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, message: string): Refused {
  return { ok: false, error: { code, message } };
}

/** For steps that cannot be refused unless the program itself is wrong. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
