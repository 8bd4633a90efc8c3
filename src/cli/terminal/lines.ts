import type { Readable } from 'node:stream';

/** Far above any move, name or position. The rest of a longer line is dropped, so that memory stays flat. */
const MAX_LINE_LENGTH = 65_536;

/** The lines of a stream, with any line end. Node's `readline` would slow the start of `c4`. */
export async function* readLines(input: Readable): AsyncGenerator<string, undefined> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const text: string = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith('\r');
    const lines = (unfinished + text).split(/\r\n?|\n/);
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
