import { fail, ok, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { ConnectOptions } from '../games/connect/board.ts';

const MAX_SIDE = 16;

export const C4_USAGE = 'Usage: c4 [ROWSxCOLUMNS] [LENGTH]';

/** Reads `[ROWSxCOLUMNS] [LENGTH]`. */
export function parseC4Arguments(args: readonly string[]): Result<ConnectOptions> {
  const rest = args.map((argument) => argument.trim());
  const size = /^(\d+)\s*[xX×]\s*(\d+)$/.exec(rest[0] ?? '');
  if (size) rest.shift();
  const [length = '4', extra] = rest;
  if (!/^\d+$/.test(length)) {
    const expected = size ? 'a win length such as 4' : 'a board size such as 6x7, nor a win length such as 4';
    return fail('bad-arguments', `${quote(length)} is not ${expected}. ${C4_USAGE}`);
  }
  if (extra !== undefined) return fail('bad-arguments', `Unexpected argument ${quote(extra)}. ${C4_USAGE}`);

  const options = { rows: Number(size?.[1] ?? 6), columns: Number(size?.[2] ?? 7), length: Number(length) };
  if ([options.rows, options.columns].some((side) => side < 1 || side > MAX_SIDE)) {
    return fail(
      'bad-arguments',
      `A board has 1 to ${MAX_SIDE} rows and columns, so ${quote(args[0] ?? '')} is not one.`,
    );
  }
  if (options.length < 1) return fail('bad-arguments', 'The win length must be at least 1.');
  return ok({ ...options, gravity: true });
}
