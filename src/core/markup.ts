import { decodeEntities, ENTITY } from './html-entities.ts';

// Strips the markup from a short pasted text, for any game, and collects the positions and links in it. PGN files have
// a streaming converter of their own (games/chess/pgn/html.ts), which follows different rules.

/** A text without its HTML and BBCode (forum tags), and the games, positions and links that those tags marked. */
interface StrippedText {
  /** What a reader of the page would see. */
  readonly text: string;
  /** The contents of each `[pgn]` or `[pdn]` block. */
  readonly games: readonly string[];
  /** The contents of each `[fen]` block, and the value of each `fen` or `data-fen` attribute. */
  readonly positions: readonly string[];
  /** Where its links and images lead. */
  readonly links: readonly string[];
}

/** A tag pair of PGN or PDN, such as `[White "Ann"]`. */
export const TAG_PAIR: RegExp = /\[\s*\w+\s*"(?:[^"\\\n]|\\.){0,1000}"\s*\]/;

// No repeated part can run past the start of another match, so a text full of unclosed brackets takes linear time.
const TOKEN = new RegExp(
  [
    // A name or a comment in a game may look like markup, and is left as it is.
    `(?<kept>${TAG_PAIR.source}|\\{[^{}]*\\})`,
    /<(?<hidden>script|style|title)\b[^<>]*>[^<]*<\/\k<hidden>>|<![^<>]*>/.source,
    /<\/?(?<html>[a-z][a-z\d-]*)(?<attributes>\s[^<>]*)?\/?>/.source,
    /\[(?<label>[^[\]\n]*)\]\((?<target>https?:[^()[\]]*)\)/.source,
    /\[(?<slash>\/?)(?<forum>[a-z]+)(?<argument>[= ][^[\]\n]*)?\]/.source,
    `(?<entity>${ENTITY})`,
    // Markdown's bold, whose stars would each be a result.
    /\*{2,3}/.source,
  ].join('|'),
  'gi',
);
const ATTRIBUTE = /\s(href|src|fen|data-fen)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/gi;
const LINE_BREAKING = /^(br|p|div|li|tr|pre|h\d|blockquote)$/i;

/** Removes HTML, BBCode and Markdown's links and bold. A text that has none comes back unchanged. */
export function stripMarkup(source: string): StrippedText {
  // A word in brackets is a forum tag only if it is also closed, since a notation may use brackets too.
  const forumTags = new Set([...source.matchAll(/\[\/([a-z]+)\]/gi)].map(([, name = '']) => name.toLowerCase()));
  const blocks: Record<'games' | 'positions' | 'links', string[]> = { games: [], positions: [], links: [] };
  let text = '';
  let blockStart = 0;
  let sourceIndex = 0;
  let hasHtml = false;

  function replaceHtmlTag(name: string, attributes: string): string {
    for (const [, attribute = '', ...values] of attributes.matchAll(ATTRIBUTE)) {
      blocks[/fen/i.test(attribute) ? 'positions' : 'links'].push(values.join(''));
    }
    if (LINE_BREAKING.test(name)) return '\n';
    return name.toLowerCase() === 'wbr' ? '' : ' ';
  }

  function replaceForumTag(name: string, isClosing: boolean, argument: string): string {
    if (name === 'url' && argument) blocks.links.push(argument.slice(1).replaceAll('"', ''));
    if (!/^(fen|pgn|pdn)$/.test(name)) return ' ';
    if (isClosing) blocks[name === 'fen' ? 'positions' : 'games'].push(text.slice(blockStart));
    blockStart = text.length;
    return '\n';
  }

  for (const match of source.matchAll(TOKEN)) {
    const { kept, html, attributes = '', label, target, slash, forum, argument = '', entity } = match.groups ?? {};
    text += source.slice(sourceIndex, match.index);
    sourceIndex = match.index + match[0].length;
    hasHtml ||= html !== undefined || entity !== undefined;
    if (html) text += replaceHtmlTag(html, attributes);
    else if (forum && forumTags.has(forum.toLowerCase())) {
      text += replaceForumTag(forum.toLowerCase(), slash === '/', argument);
    } else if (target) {
      blocks.links.push(target);
      text += label;
    } else if (kept || forum || entity) text += match[0];
  }
  text += source.slice(sourceIndex);

  const decode = (each: string): string => (hasHtml ? decodeEntities(each) : each);
  const { games, positions, links } = blocks;
  return { text: decode(text), games: games.map(decode), positions: positions.map(decode), links: links.map(decode) };
}
