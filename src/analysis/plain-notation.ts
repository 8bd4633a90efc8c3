// The notation of a game that has none like PGN of its own: PGN's tags, comments and variations around move ids.
// docs/formats.md describes it.

import type { Game } from '../core/game.ts';
import { type Outcome, pgnResultOf } from '../core/outcome.ts';
import type { PgnRecord, PgnResult } from '../core/pgn-record.ts';
import { RecordBuilder } from '../core/record-builder.ts';
import type { Analysis } from './analysis.ts';
import { makeOptionsQuery } from './options-query.ts';

const RESULTS: readonly PgnResult[] = ['1-0', '0-1', '1/2-1/2', '*'];
/** An id is written in quotation marks unless it has this form. */
const PLAIN_ID = /^[^\s(){}[\]";$!?.,]+$/;
const TOKEN = new RegExp(
  [
    String.raw`\[(?<tag>\w+)\s+"(?<value>(?:\\.|[^"\\\n])*)"\s*\]`,
    String.raw`\{(?<comment>[^}]*)\}?`,
    ';(?<remark>.*)',
    String.raw`(?<glyph>\$\d+|[!?]{1,2})`,
    '(?<bracket>[()])',
    String.raw`\d+\.+|,`,
    String.raw`"(?<quoted>(?:\\.|[^"\\\s])*)"`,
    String.raw`(?<word>[^\s,(){};$!?]+|\S)`,
  ].join('|'),
  'g',
);

/** Whether a text has a tag, a comment or a variation, and so is more than a list of moves. */
export function isAnnotated(text: string): boolean {
  return /\[\w+\s+"|[{(]/.test(text);
}

/** Splits a text into games. A game ends at its result, or else at the tags of the next one. */
export function parsePlainNotation(text: string): PgnRecord[] {
  const records: PgnRecord[] = [];
  let builder: RecordBuilder | undefined;
  for (const { groups = {} } of text.matchAll(TOKEN)) {
    const { tag, value = '', comment, remark, glyph, bracket, quoted, word } = groups;
    if (!builder || (tag && builder.record.moves.length > 0)) {
      builder = new RecordBuilder();
      records.push(builder.record);
    }
    const result = RESULTS.find((each) => each === word);
    if (tag) builder.record.tags[tag] = unescapeText(value);
    else if ((comment ?? remark) !== undefined) builder.comment(comment ?? remark ?? '');
    else if (glyph) builder.glyph(glyph);
    else if (bracket) builder.bracket(bracket);
    else if (quoted !== undefined) builder.move(unescapeText(quoted));
    else if (result) [builder.record.result, builder] = [result, undefined];
    else if (word) builder.move(word);
  }
  return records.filter(({ moves, tags }) => moves.length > 0 || Object.keys(tags).length > 0);
}

function unescapeText(text: string): string {
  return text.replace(/\\(["\\])/g, '$1');
}

export function writePlainMove(id: string): string {
  const isPlain = PLAIN_ID.test(id) && !RESULTS.includes(id as PgnResult);
  return isPlain ? id : `"${id.replace(/["\\]/g, '\\$&')}"`;
}

export function plainHeader(
  game: Game,
  { options, position, names }: Pick<Analysis, 'options' | 'position' | 'names'>,
  outcome: Outcome | undefined,
): Pick<PgnRecord, 'tags' | 'result'> {
  const query = String(makeOptionsQuery(game, options));
  const result = pgnResultOf(outcome);
  const tags = {
    Game: game.id,
    ...(query !== '' && { Options: query }),
    ...(position !== undefined && { Position: position }),
    ...(names?.some(Boolean) && { First: names[0], Second: names[1] }),
    Result: result,
  };
  return { tags, result };
}
