/** The code of a rule that one game has, such as `wrong-pass-size`. That game lists them. */
type GameCode = string & { readonly isGamesOwn: true };

export type RefusalCode =
  | GameCode
  | 'not-your-turn'
  | 'card-not-held'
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

export function refuseByRule(code: string, message: string): Refused {
  return refuse(code as GameCode, message);
}

/** For steps that cannot be refused unless the program itself is wrong. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
