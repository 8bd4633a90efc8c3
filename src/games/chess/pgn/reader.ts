import { TextDecoding } from '../../../core/decoding.ts';
import type { Variant } from '../variant.ts';
import { MAX_GAME_LENGTH, type PgnError, type PgnGame } from './game.ts';
import { type Fault, GameParser } from './parser.ts';
import { Scanner } from './scanner.ts';

/** How to read PGN. */
export interface PgnSettings {
  /** Variants of your own, which a Variant tag may name. */
  readonly variants?: readonly Variant[];
}

const CHUNK_LENGTH = 2 ** 18;
/** No token looks further ahead than this without telling the scanner. */
const LOOKAHEAD = 5000;
/** How much of the text that is done with is kept, since some tokens mean more at the start of a line. */
const LOOKBEHIND = 100;
const MAX_TOKEN_SHOWN = 60;
const NEXT_GAME = /\[Event\s*"|(?<=\n)\[\w+ "|(?<=(?:1-0|0-1|1\/2|\*)\n\n)1\./g;

/** Every game in a text or in the bytes of a file. A bad game comes with its error, and costs no other game. */
export function parsePgn(pgn: string | Uint8Array, settings?: PgnSettings): PgnGame[] {
  const reader = new PgnReader(settings);
  const games: PgnGame[] = [];
  const chunks = [...inChunks(pgn, MAX_GAME_LENGTH)];
  const last = chunks.pop();
  for (const chunk of chunks) for (const game of reader.push(chunk)) games.push(game);
  return games.concat([...reader.end(last)]);
}

/** As `parsePgn`, for a stream of any size: it holds about one game at a time. */
export async function* readPgn(
  stream: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  settings?: PgnSettings,
): AsyncGenerator<PgnGame, void> {
  const reader = new PgnReader(settings);
  for await (const part of stream) for (const chunk of inChunks(part, CHUNK_LENGTH)) yield* reader.push(chunk);
  yield* reader.end();
}

function* inChunks(whole: string | Uint8Array, length: number): Generator<string | Uint8Array> {
  for (let start = 0; start < whole.length; start += length) yield whole.slice(start, start + length);
}

/** Keeps the text of a game until all of it is there. A game that a chunk cuts short is simply parsed again. */
class PgnReader {
  private readonly variants: readonly Variant[];
  private readonly decoding = new TextDecoding();
  private pending = '';
  /** Waiting until the text has doubled keeps the repeated work on a long game in proportion to its size. */
  private retryLength = 0;
  private afterReturn = false;
  private isSkippingGame = false;
  /** The place in the file that `located`, a place in `pending`, stands for. */
  private place = { line: 1, column: 1 };
  private located = 0;

  constructor({ variants = [] }: PgnSettings = {}) {
    this.variants = variants;
  }

  push(chunk: string | Uint8Array): Iterable<PgnGame> {
    this.append(chunk);
    return this.pending.length < this.retryLength ? [] : this.drain(false);
  }

  end(lastChunk: string | Uint8Array = ''): Iterable<PgnGame> {
    this.append(lastChunk);
    this.append(this.decoding.end());
    return this.drain(true);
  }

  private append(chunk: string | Uint8Array): void {
    const text = typeof chunk === 'string' ? chunk : this.decoding.push(chunk);
    if (text === '') return;
    const fresh = this.afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.afterReturn = text.endsWith('\r');
    this.pending += fresh.includes('\r') ? fresh.split('\r\n').join('\n').replaceAll('\r', '\n') : fresh;
  }

  private *drain(isComplete: boolean): Generator<PgnGame> {
    const { pending } = this;
    const scanner = new Scanner(pending);
    let done = this.located;
    for (;;) {
      if (this.isSkippingGame) done = this.skipGame(done);
      scanner.at = done;
      if (this.isSkippingGame) break;
      if (scanner.peek() === '') {
        // What holds no game is let go too, but for an unfinished line that has begun to say something.
        done = Math.max(done, pending.lastIndexOf('\n') + 1);
        if (pending.slice(done).trim() === '') done = pending.length;
        break;
      }
      const start = scanner.at;
      scanner.sawEnd = false;
      const { game, fault } = new GameParser(scanner, this.variants);
      const isCertain = isComplete || (!scanner.sawEnd && scanner.at + LOOKAHEAD < pending.length);
      if (!isCertain && pending.length - start <= MAX_GAME_LENGTH + LOOKAHEAD) break;

      done = scanner.at;
      if (done - start > MAX_GAME_LENGTH) {
        const message = `The game is longer than the limit of ${MAX_GAME_LENGTH.toLocaleString('en')} characters.`;
        this.isSkippingGame = done === pending.length;
        if (this.isSkippingGame) done -= LOOKAHEAD;
        const error = this.locate({ at: start, token: '', message });
        yield {
          tags: game.tags,
          moves: [],
          result: game.result,
          variant: game.variant,
          startFen: game.startFen,
          fen: game.startFen,
          error,
        };
      } else {
        yield fault ? { ...game, error: this.locate(fault), source: pending.slice(start, done).trimEnd() } : game;
      }
    }
    if (isComplete) return;
    this.advanceTo(done);
    this.located = Math.min(done, LOOKBEHIND);
    this.pending = pending.slice(done - this.located);
    this.retryLength = Math.min(2 * this.pending.length, MAX_GAME_LENGTH + 2 * LOOKAHEAD);
  }

  /** Passes over the rest of a game that is too long. Returns how far it got. */
  private skipGame(from: number): number {
    NEXT_GAME.lastIndex = from;
    const next = NEXT_GAME.exec(this.pending);
    this.isSkippingGame = !next;
    return next?.index ?? Math.max(from, this.pending.length - LOOKAHEAD);
  }

  private locate({ at, token, message }: Fault): PgnError {
    this.advanceTo(at);
    return { ...this.place, token: token.slice(0, MAX_TOKEN_SHOWN), message };
  }

  private advanceTo(at: number): void {
    const passed = this.pending.slice(this.located, at);
    let { line, column } = this.place;
    let lineStart = 0;
    for (let end = passed.indexOf('\n'); end >= 0; end = passed.indexOf('\n', lineStart)) {
      [line, column, lineStart] = [line + 1, 1, end + 1];
    }
    this.place = { line, column: column + passed.length - lineStart };
    this.located = at;
  }
}
