import { encodingMessage } from '../i18n/en/encoding.ts';
import type { Message } from '../i18n/message.ts';
import { decodeCodePage, findEncoding, windows1252Character } from './code-pages.ts';
import { CodePageDetector, type EncodingWarning } from './encoding-detection.ts';
import { quote } from './text.ts';

const SNIFFED_BYTES = 4;
/** How much of a file is looked at for each choice of a code page. */
const SAMPLE_BYTES = 2 ** 16;
/** A line is decoded whole, unless it is longer than this. */
const MAX_HELD_LINE = 2 ** 16;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

interface DecodingSettings {
  /** A label such as "windows-1251" or "koi8-r", which is used instead of detection. A byte order mark overrules it. */
  readonly encoding?: string | undefined;
  /** Holds lines back until there is a full sample for detection. Leave it off for input that a person is typing. */
  readonly readsAhead?: boolean;
}

/**
 * Turns the bytes of a text file into text, a chunk at a time. UTF-16 is known by its first bytes. Anything else is
 * UTF-8, where a line that does not fit is read in a detected code page, so that a file joined from both reads well.
 */
export class TextDecoding {
  /** Warnings about the text so far. The caller may remove those that it has reported. */
  readonly warnings: EncodingWarning[] = [];
  private readonly utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  private readonly readsAhead: boolean;
  /** The encoding that was given, or that the first bytes show. */
  private knownEncoding: string | undefined;
  private knownDecoder: InstanceType<typeof TextDecoder> | undefined;
  private detector: CodePageDetector | undefined;
  private hasBegun = false;
  private hasLostBytes = false;
  /** The bytes that are not yet decoded. */
  private held: Uint8Array = new Uint8Array(0);
  /** The length that `held` must reach before another try is worth making. */
  private awaitedLength = 0;
  /** Where the latest sample ends, counted from the start of `held`. */
  private sampleEnd = 0;

  /** Throws for an encoding that the platform does not have. */
  constructor({ encoding, readsAhead = false }: DecodingSettings = {}) {
    this.readsAhead = readsAhead;
    this.knownEncoding = encoding === undefined ? undefined : findEncoding(encoding);
    if (encoding !== undefined && !this.knownEncoding)
      throw new RangeError(`${quote(encoding)} is not a known encoding.`);
  }

  push(chunk: Uint8Array): string {
    return this.decode(chunk, false);
  }

  end(): string {
    return this.decode(new Uint8Array(0), true);
  }

  private decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = new Uint8Array(this.held.length + chunk.length);
    bytes.set(this.held);
    bytes.set(chunk, this.held.length);
    this.held = bytes;
    if (bytes.length < this.awaitedLength && !isLast) return '';
    if (!this.hasBegun) {
      // Someone may be waiting for the answer to a short typed line.
      const isShortLine = bytes.at(-1) === LINE_FEED && !bytes.includes(0);
      if (bytes.length < SNIFFED_BYTES && !isLast && !isShortLine) return '';
      const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
      if (hasUtf8Mark) bytes = bytes.subarray(3);
      this.knownEncoding = sniffUtf16(bytes) ?? (hasUtf8Mark && this.knownEncoding ? 'utf-8' : this.knownEncoding);
      this.hasBegun = true;
    }
    if (!this.knownEncoding) return this.decodeLines(bytes, isLast);
    this.held = new Uint8Array(0);
    return this.decodeKnown(bytes, this.knownEncoding, isLast);
  }

  private decodeKnown(bytes: Uint8Array, encoding: string, isLast: boolean): string {
    this.knownDecoder ??= new TextDecoder(encoding);
    const text =
      encoding === 'windows-1252'
        ? decodeCodePage(bytes, encoding)
        : this.knownDecoder.decode(bytes, { stream: !isLast });
    if (!this.hasLostBytes && text.includes('\ufffd')) {
      this.hasLostBytes = true;
      this.warnings.push({ message: encodingMessage('encoding.invalid-bytes', { encoding }), words: ['\ufffd'] });
    }
    return text;
  }

  /** Decodes the whole lines among some bytes, and holds the rest. */
  private decodeLines(bytes: Uint8Array, isLast: boolean): string {
    const whole = bytes.subarray(0, isLast ? bytes.length : lengthOfWholeLines(bytes));
    let text = '';
    let done = 0;
    this.awaitedLength = 0;
    try {
      text = this.utf8.decode(whole);
      done = whole.length;
    } catch {
      this.detector ??= new CodePageDetector();
      const lines = findInvalidLines(whole);
      let stop = whole.length;
      for (const [index, { start, bytes: line }] of lines.entries()) {
        if (start >= this.sampleEnd) {
          const end = start + SAMPLE_BYTES;
          if (this.readsAhead && !isLast && whole.length < end) {
            stop = start;
            this.awaitedLength = SAMPLE_BYTES;
            break;
          }
          this.sampleEnd = Math.min(end, whole.length);
          const warning = this.detector.sample(linesBefore(lines, index, end));
          if (warning) this.warnings.push(warning);
        }
        text += this.utf8.decode(whole.subarray(done, start)) + this.decodeLine(line, this.detector.encodingOf(line));
        done = start + line.length;
      }
      text += this.utf8.decode(whole.subarray(done, stop));
      done = stop;
    }
    this.sampleEnd -= done;
    this.held = bytes.slice(done);
    return text;
  }

  /**
   * Decodes a line that is not valid UTF-8. In a Windows-1252 line, any valid UTF-8 sequence is still read as UTF-8,
   * since it hardly ever arises by chance. It often does in Cyrillic code pages, so other lines are decoded whole.
   */
  private decodeLine(line: Uint8Array, encoding: string): string {
    if (encoding !== 'windows-1252') return decodeCodePage(line, encoding);
    let text = '';
    let start = 0;
    for (let at = 0; at < line.length; ) {
      const length = utf8Length(line, at);
      if (length === 0) {
        if (at > start) text += this.utf8.decode(line.subarray(start, at));
        text += windows1252Character(line[at] as number);
        start = at + 1;
      }
      at += length || 1;
    }
    return text + this.utf8.decode(line.subarray(start));
  }
}

interface DecodedText {
  readonly text: string;
  /** In English. */
  readonly warnings: readonly string[];
  /** The sentences of `warnings`, with their codes. */
  readonly messages: readonly Message[];
}

/** The whole of a text file, in any encoding that `TextDecoding` reads. */
export function decodeText(bytes: Uint8Array): string {
  return decodeWithWarnings(bytes).text;
}

/** As `decodeText`, with warnings where the encoding is uncertain. A given encoding is used instead of detection. */
export function decodeWithWarnings(bytes: Uint8Array, encoding?: string): DecodedText {
  const decoding = new TextDecoding({ encoding, readsAhead: true });
  const text = decoding.push(bytes) + decoding.end();
  const messages = decoding.warnings.map(({ message }) => message);
  return { text, warnings: messages.map((message) => message.text), messages };
}

interface Line {
  readonly start: number;
  readonly bytes: Uint8Array;
}

/** The lines that are not valid UTF-8. */
function findInvalidLines(bytes: Uint8Array): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = utf8Length(bytes, at);
    if (isLineEnd(bytes[at])) start = at + 1;
    at += length;
    if (length > 0) continue;
    while (at < bytes.length && !isLineEnd(bytes[at])) at++;
    lines.push({ start, bytes: bytes.subarray(start, at) });
  }
  return lines;
}

function* linesBefore(lines: readonly Line[], first: number, end: number): Generator<Uint8Array> {
  for (let index = first; (lines[index]?.start ?? end) < end; index++) yield (lines[index] as Line).bytes;
}

function isLineEnd(byte: number | undefined): boolean {
  return byte === LINE_FEED || byte === CARRIAGE_RETURN;
}

function lengthOfWholeLines(bytes: Uint8Array): number {
  const length = bytes.findLastIndex(isLineEnd) + 1;
  return bytes.length - length > MAX_HELD_LINE ? lengthWithoutCutCharacter(bytes) : length;
}

/** Detects UTF-16 by its byte order mark, or else by the zero in every other byte of ASCII text. */
function sniffUtf16([first, second, third, fourth]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

function lengthWithoutCutCharacter(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3); at--) {
    if ((bytes[at] as number) >= 0xc0) return utf8Length(bytes, at) === 0 ? at : bytes.length;
  }
  return bytes.length;
}

/** The length of the valid UTF-8 character that starts at a byte, or 0. */
function utf8Length(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  let length = 2;
  if (lead >= 0xe0) length = lead < 0xf0 ? 3 : 4;
  // The second byte has a narrower range where a character would be overlong, a surrogate, or past Unicode's end.
  let lowest = 0x80;
  let highest = 0xbf;
  if (lead === 0xe0) lowest = 0xa0;
  else if (lead === 0xf0) lowest = 0x90;
  else if (lead === 0xed) highest = 0x9f;
  else if (lead === 0xf4) highest = 0x8f;
  for (let index = 1; index < length; index++) {
    const byte = bytes[at + index] ?? 0;
    if (byte < (index === 1 ? lowest : 0x80) || byte > (index === 1 ? highest : 0xbf)) return 0;
  }
  return length;
}
