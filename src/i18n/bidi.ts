// Unicode's bidi isolates, which keep a move or a name from reordering the right-to-left sentence around it.

/** `auto` takes the direction from the text's first letter, as HTML's `dir` attribute does. */
const OPENING = { ltr: '\u2066', rtl: '\u2067', auto: '\u2068' };
const CLOSING = '\u2069';

export function isolate(text: string, direction: keyof typeof OPENING): string {
  return OPENING[direction] + text + CLOSING;
}

export function hasIsolate(text: string): boolean {
  return text.includes(CLOSING);
}
