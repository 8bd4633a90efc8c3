import type { PgnRecord } from '../../../core/pgn-record.ts';
import type { Message, MessageParams } from '../../../i18n/message.ts';
import type { Variant } from '../variant.ts';

export type { Annotated, PgnLine, PgnMove, PgnRecord, PgnResult } from '../../../core/pgn-record.ts';

/** What is wrong with a game, and where. */
export interface PgnError {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly token: string;
  /** In English. */
  readonly message: string;
  /** Which sentence of the catalogue `message` is, such as `pgn.unclosed-comment`. */
  readonly messageCode: string;
  /** The values in that sentence. */
  readonly params?: MessageParams;
}

/** The fields in which an error or a warning holds its message. */
export type MessageFields = Pick<PgnError, 'message' | 'messageCode' | 'params'>;

export function toMessageFields({ text, code, params }: Message): MessageFields {
  return { message: text, messageCode: code, ...(params && { params }) };
}

export function fromMessageFields({ message, messageCode, params }: MessageFields): Message {
  return { code: messageCode, ...(params && { params }), text: message };
}

/** A game as it was read. A bad one has its legal part, and its first error. */
export interface PgnGame extends PgnRecord {
  /** `undefined`, like the two positions, if the game's Variant or FEN tag was refused. */
  variant: Variant | undefined;
  startFen: string | undefined;
  /** The position at the end of the main line. */
  fen: string | undefined;
  error?: PgnError;
  /** Whole sentences about what may have been misread. It is absent if there are none. */
  warnings?: readonly string[];
  /** A bad game's text, unless it was over the size limit. */
  source?: string;
}

/** In characters. The longest game that chess allows takes about 130,000. */
export const MAX_GAME_LENGTH = 4_000_000;
/** How deep variations may nest. */
export const MAX_NESTING = 500;
