import type { PgnRecord } from './game.ts';
import type { Scanner } from './scanner.ts';
import { matchTag, type Tag } from './tags.ts';

/** Reads a game's tags into a record, with any comments before or among them, and returns the tags with their places. */
export function readHeader(scanner: Scanner, record: PgnRecord): Tag[] {
  const { text } = scanner;
  const tags: Tag[] = [];
  const places = new Map<string, number>();
  const comments: { text: string; start: number }[] = [];
  /** The first tag after the latest blank line. */
  let blockStart = 0;

  for (let next = scanner.peek(); next === '[' || next === '{' || next === ';'; next = scanner.peek()) {
    const start = scanner.at;
    if (next !== '[') {
      const comment = next === '{' ? scanner.comment() : scanner.restOfLine().slice(1).trim();
      if (comment === undefined) {
        scanner.at = start;
        break;
      }
      comments.push({ text: comment, start });
      continue;
    }
    const tag = matchTag(text, start);
    if (!tag) break;
    if (scanner.hasBlankLine(tags[tags.length - 1]?.end ?? start, start)) blockStart = tags.length;

    // A game may have no moves and no result. Then only a tag that comes again shows that the next one has begun.
    const earlier = places.get(tag.name);
    const isAcrossBlank = earlier !== undefined && earlier < blockStart;
    if (isAcrossBlank || earlier === 0 || (earlier !== undefined && tag.name === 'Event')) {
      scanner.at = isAcrossBlank ? (tags.splice(blockStart)[0]?.start ?? start) : start;
      break;
    }
    places.set(tag.name, earlier ?? tags.length);
    tags.push(tag);
    scanner.at = tag.end;
  }

  const repeated: [string, string][] = [];
  for (const [index, { name, value }] of tags.entries()) {
    if (places.get(name) === index) record.tags[name] = value;
    else repeated.push([name, value]);
  }
  if (repeated.length > 0) record.repeatedTags = repeated;
  const own = comments.filter(({ start }) => start < scanner.at);
  if (own.length > 0) record.comments = own.map((comment) => comment.text);
  return tags;
}
