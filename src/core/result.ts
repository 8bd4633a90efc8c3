/** Why an input was refused. Programs switch on `code`; people read `message`. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** The result for an input that was refused. */
export interface Failure {
  readonly ok: false;
  readonly error: Problem;
}

/** The answer to anything that takes input from outside. Only a programmer's error throws. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

/** A successful result. */
export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** A refusal. */
export function fail(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}

/** A refusal that a caller chose to throw. */
export class TwoplyError extends Error {
  override readonly name: string = 'TwoplyError';
  readonly code: string;

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** The value of a result. Throws a `TwoplyError` for a refusal. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new TwoplyError(result.error);
  return result.value;
}
