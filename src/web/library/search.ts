import type { PgnResult } from '../../core/pgn-record.ts';
import { fillNames } from '../../core/scene.ts';
import { withoutAccents } from '../../core/text.ts';
import {
  describeDate,
  describeFile,
  describePlayers,
  describeSource,
  describeStatus,
  gameTitle,
  isoDate,
  namesOf,
  resultOf,
} from './describe.ts';
import type { Entry } from './stored-game.ts';

/** A result is matched whole. As text, "1-0" would also be found in the date 2021-03-05. */
const RESULTS: ReadonlyMap<string, PgnResult> = new Map([
  ['1-0', '1-0'],
  ['0-1', '0-1'],
  ['1/2', '1/2-1/2'],
  ['1/2-1/2', '1/2-1/2'],
  ['*', '*'],
]);

/** An entry with the words by which it can be found. */
export interface Searchable {
  readonly entry: Entry;
  readonly words: string;
}

/** Drops case and accents, and turns "½" into "1/2", any dash into a hyphen, and Arabic digits into 0 to 9. */
function fold(text: string): string {
  return withoutAccents(text)
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('\u2044', '/')
    .replace(/[٠-٩]/g, (digit) => String('٠١٢٣٤٥٦٧٨٩'.indexOf(digit)))
    .toLowerCase();
}

export function makeSearchable(entry: Entry): Searchable {
  const names = namesOf(entry);
  const date = isoDate(entry);
  const words = [
    fillNames(describePlayers(entry), names),
    ...names,
    gameTitle(entry.game),
    describeSource(entry),
    entry.kind === 'imported' ? describeFile(entry.file) : '',
    fillNames(describeStatus(entry), names),
    describeDate(entry),
    date,
    date.replaceAll('-', '.'),
  ];
  return { entry, words: fold(words.join('\n')) };
}

/** The entries that have every word of a query. */
export function search(all: readonly Searchable[], query: string): Entry[] {
  const terms = fold(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  const has = ({ entry, words }: Searchable, term: string): boolean =>
    RESULTS.has(term) ? RESULTS.get(term) === resultOf(entry) : words.includes(term);
  return all.filter((each) => terms.every((term) => has(each, term))).map(({ entry }) => entry);
}
