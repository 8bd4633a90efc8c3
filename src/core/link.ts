import { pastedMessage } from '../i18n/en/pasted.ts';
import { type Failure, fail, ok, type Result } from './result.ts';

// Extracts a position from a pasted URL, such as the link to an analysis board.

/** The start of a link, with or without its scheme, or of a query alone. */
const LINK_START = /^(?:https?:\/\/|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}[/?#]|[\w/]{0,99}\?\w|(?:fen|pos|position)=)/i;
const POSITION_NAME = /^(fen|pos|position|pgn|pdn)$/i;

export const NO_POSITION: Failure = /* @__PURE__ */ fail(
  'bad-position',
  /* @__PURE__ */ pastedMessage('pasted.empty-link'),
);

/** The text as a link, without any words before it such as "Look at", or `undefined` if it is not a link. */
export function findLink(text: string): string | undefined {
  const link = text.replace(/^[^\d[{]{1,200}?(?=https?:\/\/)/, '');
  return LINK_START.test(link) ? link : undefined;
}

/**
 * The position that a link holds: in a parameter that is named for it, or else wherever `shape` matches. A `moves`
 * parameter is put after it as UCI would. The link is never opened.
 */
export function positionInLink(link: string, shape: RegExp | undefined): Result<string> {
  // A full stop or a comma at the end belongs to the sentence around the link.
  const [address = '', ...fragments] = link.replace(/[.,]$/, '').split('#');
  const [path = '', ...queries] = address.split('?');
  const parts = [...queries, ...fragments, path].flatMap((part) => part.split(/[?&]/)).map(splitParameter);
  const valuesOf = (name: RegExp): string[] => [
    ...new Set(parts.filter((part) => name.test(part.name)).map(({ value }) => value)),
  ];

  const named = valuesOf(POSITION_NAME);
  const positions = named.length > 0 || !shape ? named : valuesOf(/^/).flatMap((value) => fromShape(value, shape));
  const moves = valuesOf(/^moves$/i);
  if (positions.length > 1 || moves.length > 1) return fail('bad-position', pastedMessage('pasted.several-in-link'));
  if (positions.length + moves.length === 0) return NO_POSITION;
  // A notation that has a `shape`, such as FEN, may contain spaces that people leave unescaped. For any other notation,
  // text after a space may be the rest of a sentence.
  if (!shape && /\s/.test(link)) return fail('bad-position', pastedMessage('pasted.text-after-link'));
  return ok([...positions, ...moves].filter(Boolean).join(' moves '));
}

function splitParameter(part: string): { readonly name: string; readonly value: string } {
  const [, name = '', value = part] = /^(\w+)=(.*)$/s.exec(part) ?? [];
  return { name, value: percentDecode(value.replaceAll('+', ' ')).trim() };
}

/** The text from the first match of `shape` to the end, without an image's extension. It is empty if none matches. */
function fromShape(value: string, shape: RegExp): string[] {
  const start = value.search(shape);
  return start < 0 ? [] : [value.slice(start).replace(/(\.(png|svg|gif|jpe?g)|\/)$/i, '')];
}

/** An escape that is not UTF-8 is left as it is, for the position's reader to name. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2}){1,999}/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}
