// What a page and the import worker tell each other, and the header of the file that the library exports.
import type { Message } from '../../../i18n/message.ts';
import type { Notation, OnlineGame, StoredGame } from '../stored-game.ts';

export const EXPORT_FORMAT = 'twoply-library';
export const EXPORT_VERSION = 1;

interface ExportedSeat {
  readonly token?: string;
  readonly invite?: string;
}

/** In an exported file, an online match carries its seat. */
export type ExportedGame = Exclude<StoredGame, OnlineGame> | (OnlineGame & ExportedSeat);

export interface ImportRequest {
  readonly file: File;
  /** By default the file's name and its first lines tell. */
  readonly notation?: Notation;
  /** By default it is detected. */
  readonly encoding?: string;
}

/** One game of a file, with what is wrong with it or may have been misread. */
export interface ReadGame {
  /** `undefined` if there is nothing to keep. */
  readonly game: ExportedGame | undefined;
  readonly error?: Message | string;
  readonly warnings?: readonly (Message | string)[];
}

interface ImportNote {
  /** The game's place in the file, from 1. */
  readonly number: number;
  readonly message: Message | string;
}

export interface ImportReport {
  /** How much of the file has been read, from 0 to 1. */
  readonly progress: number;
  /** How many games were new, or newer than the library's. */
  readonly added: number;
  /** How many the library had already. */
  readonly known: number;
  /** How many have an error, and were kept as they are. */
  readonly bad: number;
  /** How many were too damaged to keep. */
  readonly skipped: number;
  /** The first errors and warnings. */
  readonly notes: readonly ImportNote[];
  /** Why the import stopped before the end of the file. */
  readonly failure?: Message | string;
}

export const EMPTY_REPORT: ImportReport = { progress: 0, added: 0, known: 0, bad: 0, skipped: 0, notes: [] };

/** The worker sends one after each batch that it has stored. */
export interface ImportUpdate {
  readonly report: ImportReport;
  /** The ids of the batch's games, in the file's order. */
  readonly ids: readonly string[];
  /** The batch's seats, by match id. The page stores them, since a worker has no localStorage. */
  readonly seats: readonly (readonly [string, ExportedSeat])[];
  readonly isLast: boolean;
}
