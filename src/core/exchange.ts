import type { Message } from '../i18n/message.ts';
import type { OptionValues } from './options.ts';
import type { Outcome } from './outcome.ts';
import type { PgnRecord } from './pgn-record.ts';
import type { Result } from './result.ts';
import type { BySeat } from './seat.ts';

/** The options, players, moves and result of a match: the part that a notation such as PGN can hold. */
export interface Transcript {
  readonly options: OptionValues;
  readonly names?: BySeat<string>;
  /** Move ids. */
  readonly moves: readonly string[];
  /** @internal Set if the outcomes of chance turns are among the moves. Otherwise an import rolls for them. */
  readonly includesRolls?: boolean;
  readonly outcome?: Outcome;
  /** Milliseconds since 1970. */
  readonly createdAt?: number;
}

/** One game or position of an imported text. */
export interface Imported {
  /** A heading by which a person can choose it among the games of its file. */
  readonly title: string;
  /** @internal The title with its code, if it has words of ours. */
  readonly titleMessage?: Message;
  readonly transcript: Result<Transcript>;
  /** Says which parts of the text were left out of the transcript, or may have been misread. */
  readonly warning?: string;
  /** The sentences of `warning`, with their codes. */
  readonly warnings?: readonly (Message | string)[];
  /**
   * For a notation like PGN: the game as it is written, with the tags, comments and variations that a transcript lacks.
   */
  readonly record?: PgnRecord;
  /** @internal Set if the transcript stops before the moves of the text do. */
  readonly isCut?: boolean;
  /** @internal Set for a second way of reading the game before it. */
  readonly isOtherReading?: boolean;
}

/** A match or a position, written in one notation. */
export interface Exported {
  /** The notation's name, such as "PGN". In lower case it is the file's extension, unless `extension` is given. */
  readonly format: string;
  /** The file's extension, without the dot. */
  readonly extension?: string;
  readonly text: string;
}

/** Import and export in a game's own notations. */
export interface Exchange {
  readonly formats: readonly string[];
  /** Every game or position in a text. `options` are those in use, for a notation that does not name its own. */
  read(text: string, options?: OptionValues): readonly Imported[];
  /** Writes a text in each format. A format for single positions, such as FEN, gets the position after `ply` moves. */
  write(transcript: Transcript, ply: number): readonly Exported[];
  /**
   * Give it if the last of the formats is like PGN, with the moves written as their labels. It returns the game's tags,
   * and the result that ends its moves. An analysis is then written in that format.
   */
  header?(transcript: Transcript): Pick<PgnRecord, 'tags' | 'result'>;
}
