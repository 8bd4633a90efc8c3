import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, TextDecoding } from './decoding.ts';

const TEXT = 'Réti ♘ 😀\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('a byte that is not UTF-8 is Windows-1252, even beside UTF-8', () => {
  const windows = Buffer.from('\x93R\xe9ti\x94 \xbd\x96\xbd \x80\xe9', 'latin1');
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), windows]))).toBe(`${TEXT}“Réti” ½–½ €é`);
});

test('a short typed line is not held back', () => {
  expect(new TextDecoding().push(Buffer.from('a\n'))).toBe('a\n');
});

test('where the chunks end changes nothing', () => {
  const parts = [
    ...['é', '♘', '😀', 'a'].map((text) => Buffer.from(text)),
    ...[0xe9, 0x80, 0xf0].map((byte) => Buffer.of(byte)),
  ];
  const files = fc.oneof(
    fc.array(fc.constantFrom(...parts)).map((list) => Buffer.concat(list)),
    fc.string({ unit: 'binary' }).map((text) => Buffer.from(`\ufeff${text}`, 'utf16le')),
  );
  fc.assert(
    fc.property(files, fc.integer({ min: 1, max: 5 }), (bytes, size) => {
      const decoding = new TextDecoding();
      let text = '';
      for (let at = 0; at < bytes.length; at += size) text += decoding.push(bytes.subarray(at, at + size));
      expect(text + decoding.end()).toBe(decodeText(bytes));
    }),
    { seed: 6, numRuns: 300 },
  );
});
