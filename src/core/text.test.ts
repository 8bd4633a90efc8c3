import { expect, test } from 'vitest';
import { fillNames } from './scene.ts';
import { lowerAscii, plainText, quote } from './text.ts';

test('escape codes become visible, and line breaks become spaces', () => {
  expect(plainText('\u001b[31mAnn\u0007\u009b2J\r\nBo')).toBe('␛[31mAnn␇\ufffd2J  Bo');
});

test('direction overrides are dropped, while any script stays', () => {
  expect(plainText('\u202eAnn')).toBe('Ann');
  for (const text of ['李雷', 'مريم', 'Zoë', '👩‍👩‍👧', '<b>&amp;</b>']) expect(plainText(text)).toBe(text);
});

test('quote shortens long input without splitting a character', () => {
  expect(quote('🙂'.repeat(500))).toBe(`"${'🙂'.repeat(40)}…"`);
  expect(quote('🙂'.repeat(40))).toBe(`"${'🙂'.repeat(40)}"`);
});

test('the kelvin sign is not the letter K', () => {
  expect(lowerAscii('K\u212a')).toBe('k\u212a');
});

test('a name that looks like a placeholder is left alone', () => {
  expect(fillNames('{0} attacked {1}', ['{1}', '$&'])).toBe('{1} attacked $&');
});
