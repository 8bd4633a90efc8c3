import type { Phrases } from './phrase-book.ts';

/** One language, as its file in `locales` has it. */
export interface Catalogue {
  /** Templates in ICU MessageFormat, by the codes of the English ones. */
  readonly messages: Readonly<Record<string, string>>;
  /** The text of the built-in games, in the sections of `PHRASES`. */
  readonly phrases: Readonly<Record<string, Phrases>>;
}
