import { decodeEntities, ENTITY } from '../../../core/html-entities.ts';
import { BBCODE_TAG } from './bbcode.ts';
import { type LineColumn, lineColumnAfter } from './line-column.ts';

// Converts a web page that holds PGN into plain text. Unlike core/markup.ts, which takes a short paste in one piece, it
// works on a stream, keeps track of lines and columns for error messages, and restores figurines that are images.

const BLOCK_ELEMENTS =
  'html|body|p|div|h[1-6]|hr|ul|ol|li|dl|dt|dd|table|tbody|tr|blockquote|section|article|main|center';
/** Elements whose content is not part of the page's text. */
const HIDDEN_ELEMENTS = 'head|title|script|style|svg|template|nav|select|button';
/** Elements that hold whole games, so that their end also ends a game. */
const GAME_ELEMENTS = 'pre|textarea|script|pgn|ct-pgn-viewer';
const OTHER_ELEMENTS = 'br|span|a|b|i|u|em|strong|font|code|tt|td|th|img|meta|link';

const BLOCK = new RegExp(`^(?:${BLOCK_ELEMENTS})$`);
const HIDDEN = new RegExp(`^(?:${HIDDEN_ELEMENTS})$`);
const HOLDS_GAMES = new RegExp(`^(?:${GAME_ELEMENTS})$`);

/** Words after an element's name must have an "=" among them, or a remark such as "<a long game>" would count. */
const KNOWN_TAG = String.raw`<\/?(?:${BLOCK_ELEMENTS}|${HIDDEN_ELEMENTS}|${GAME_ELEMENTS}|${OTHER_ELEMENTS})(?:\s{0,9}\/?>|\s[^<>=]{0,200}=)|<\/[a-z][\w-]*>|<!(?:--|doctype)`;
/** A comment of PGN. People nest those in braces, so one level of that is allowed for. */
const COMMENT = String.raw`\{(?:[^{}]*\{[^{}]*\}){1,20}[^{}]*\}|\{[^}]*\}?|;.*|^%.*`;
/** A quotation mark right after a digit is the sign for inches, and opens nothing. */
const QUOTED_VALUE = String.raw`(?<!\d)"(?:[^"\\\n]|\\.){0,4000}"?|“[^“”\n]{0,4000}”`;
/** Comments and quoted values come first, so that the HTML that they quote is passed over. */
const PGN_OR_HTML = new RegExp(`${COMMENT}|${QUOTED_VALUE}|(${KNOWN_TAG}|${ENTITY})`, 'gim');

const ANY_ENTITY = new RegExp(ENTITY, 'i');
const AFTER_BBCODE_TAG = new RegExp(String.raw`${BBCODE_TAG.source}\s*$`, 'i');

/** No match of `MARKUP` is longer, so text that far from the end of a chunk can be converted. */
const MAX_MARKUP_LENGTH = 2200;
/** A tag with no ">" within the limit, such as an image with its data inside, is skipped up to its end. */
const MARKUP = new RegExp(
  String.raw`${ENTITY}|<!--|<[!?][^<>]{0,2000}>|<(\/?)([a-z][\w:-]{0,30})(?:((?:\s[^<>]{0,2000})?\/?)>|\s(?=[^<>]{2000}))`,
  'gi',
);
/** Sites draw a figurine as an image or an icon, and name its piece in an attribute. */
const FIGURINE = /\s(?:alt|data-figurine)=["']?([A-Z♔-♟])(?:["'\s]|$)/;
/** Or they leave the element empty, and name the piece in its class. */
const PIECE_CLASS = /\sclass=["'][^"']*\b(king|queen|rook|bishop|knight)\b/i;
const FIGURINES: Readonly<Record<string, string>> = { king: '♔', queen: '♕', rook: '♖', bishop: '♗', knight: '♘' };
const OBJECT_REPLACEMENT = '\ufffc';

/**
 * Whether a game has HTML outside its comments and tag values, where plain PGN cannot have it. A forum escapes those
 * too, so an entity anywhere counts if the text `before` the game opens a forum's block.
 */
export function hasHtml(text: string, before: string): boolean {
  if (AFTER_BBCODE_TAG.test(before) && ANY_ENTITY.test(text)) return true;
  for (const [, html] of text.matchAll(PGN_OR_HTML)) if (html) return true;
  return false;
}

/** An entry of the source map: an offset in the converted text, with the line and column that it came from. */
interface Anchor {
  readonly offset: number;
  readonly location: LineColumn;
}

/** Turns HTML into the text that it shows, a chunk at a time. */
export class HtmlToText {
  /** One for the end of each tag or entity, in order. The caller takes out those that it has passed. */
  readonly anchors: Anchor[] = [];
  private unconverted = '';
  private location: LineColumn;
  private offset: number;
  /** The last characters that were given out. */
  private tail = '';
  /** While markup with no visible text is being skipped, the pattern that ends it. */
  private skippingUntil: RegExp | undefined;

  /** `offset` and `location` say where the HTML starts, in the converted text and in the file. */
  constructor(offset: number, location: LineColumn) {
    this.offset = offset;
    this.location = location;
  }

  convert(chunk: string, isLast: boolean): string {
    const html = this.unconverted + chunk;
    const limit = isLast ? html.length : html.length - MAX_MARKUP_LENGTH;
    let text = '';
    let at = 0;
    const replaceUpTo = (end: number, replacement: string): void => {
      this.location = lineColumnAfter(this.location, html.slice(at, end));
      this.offset += replacement.length;
      this.tail = (this.tail + replacement).slice(-2);
      text += replacement;
      at = end;
    };

    while (at < limit) {
      const pattern = this.skippingUntil ?? MARKUP;
      pattern.lastIndex = at;
      const found = pattern.exec(html);
      const start = Math.min(found?.index ?? limit, limit);
      replaceUpTo(start, this.skippingUntil ? '' : html.slice(at, start));
      if (!found || start === limit) break;

      let end = start + found[0].length;
      let replacement = '';
      if (this.skippingUntil) this.skippingUntil = undefined;
      else replacement = this.textFor(found, html.slice(end, end + 12));
      // A line break in the source after a <br> is the same break, and no blank line.
      if (replacement === '\n' && html[end] === '\n') end++;
      replaceUpTo(end, replacement);
      this.anchors.push({ offset: this.offset, location: this.location });
    }
    this.unconverted = html.slice(at);
    return text;
  }

  private textFor([whole, entity, slash, element, attributes]: RegExpExecArray, following: string): string {
    if (entity) return decodeEntities(whole);
    if (whole === '<!--') this.skippingUntil = /-->/g;
    if (!element) return '';
    const name = element.toLowerCase();
    const holdsPgn = name === 'script' && /pgn/i.test(attributes ?? '') && !/src=/i.test(attributes ?? '');
    if (!slash && HIDDEN.test(name) && !holdsPgn && !whole.endsWith('/>')) {
      this.skippingUntil = new RegExp(`</${name}>${name === 'head' ? '|(?=<body)' : ''}`, 'gi');
    } else if (attributes === undefined) this.skippingUntil = />/g;

    // The end of such an element ends a game, as the end of a forum's block does.
    if (HOLDS_GAMES.test(name)) return slash ? '\n[/pgn]\n' : '\n';
    if (name === 'br' || BLOCK.test(name)) return '\n';
    if (name === 'td' || name === 'th') return ' ';
    const figurine = FIGURINE.exec(attributes ?? '')?.[1];
    if (figurine) return figurine;
    const named = /^<\/\w+>[a-hx][a-h1-8]/.test(following) && PIECE_CLASS.exec(attributes ?? '')?.[1];
    if (named) return FIGURINES[named.toLowerCase()] as string;
    // Dropping an unknown picture of a piece would turn its move into a pawn's. The placeholder causes an error
    // instead.
    if (name === 'img' && /^[a-hx][a-h1-8]/.test(following)) return OBJECT_REPLACEMENT;
    // Pages put each move in an element of its own, and leave the space between them to their style sheet.
    const isBetweenMoves = slash && /^<[a-z]/i.test(following) && /[\dO+#!?]$|=[A-Z]$/.test(this.tail);
    return isBetweenMoves ? ' ' : '';
  }
}
