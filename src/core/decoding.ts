/** What Windows-1252 has from 0x80 to 0x9f. Some releases of Node decode these as Latin-1, so we do it ourselves. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const SNIFFED_BYTES = 4;

/**
 * Turns the bytes of a text file into text, a chunk at a time. UTF-16 is known by its first bytes. Anything else is
 * UTF-8, where a byte that does not fit is read as Windows-1252, so that a file joined from both reads well.
 */
export class TextDecoding {
  private readonly utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  private utf16: InstanceType<typeof TextDecoder> | undefined;
  private hasBegun = false;
  private held: Uint8Array = new Uint8Array(0);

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
    if (!this.hasBegun) {
      // Someone may be waiting for the answer to a short typed line.
      const isShortLine = bytes.at(-1) === 10 && !bytes.includes(0);
      if (bytes.length < SNIFFED_BYTES && !isLast && !isShortLine) return '';
      const encoding = sniffUtf16(bytes);
      this.utf16 = encoding && new TextDecoder(encoding);
      this.hasBegun = true;
      if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) bytes = bytes.subarray(3);
    }
    const whole = this.utf16 || isLast ? bytes.length : lengthWithoutCutCharacter(bytes);
    this.held = bytes.slice(whole);
    return this.utf16?.decode(bytes, { stream: !isLast }) ?? this.decodeMixed(bytes.subarray(0, whole));
  }

  private decodeMixed(bytes: Uint8Array): string {
    try {
      return this.utf8.decode(bytes);
    } catch {
      let text = '';
      let start = 0;
      for (let at = 0; at < bytes.length; ) {
        const length = utf8Length(bytes, at);
        if (length === 0) {
          const byte = bytes[at] as number;
          if (at > start) text += this.utf8.decode(bytes.subarray(start, at));
          text += WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte);
          start = at + 1;
        }
        at += length || 1;
      }
      return text + this.utf8.decode(bytes.subarray(start));
    }
  }
}

/** The whole of a text file, in any encoding that `TextDecoding` reads. */
export function decodeText(bytes: Uint8Array): string {
  const decoding = new TextDecoding();
  return decoding.push(bytes) + decoding.end();
}

/** By its byte order mark, or else by the zero in every other byte of plain letters. */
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
  const length = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  // The second byte has a narrower range where a character would be overlong, a surrogate, or past Unicode's end.
  const [lowest, highest] = [
    lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80,
    lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf,
  ];
  for (let index = 1; index < length; index++) {
    const byte = bytes[at + index] ?? 0;
    if (byte < (index === 1 ? lowest : 0x80) || byte > (index === 1 ? highest : 0xbf)) return 0;
  }
  return length;
}
