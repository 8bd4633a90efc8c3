import { createHmac } from 'node:crypto';
import { hashOf } from '../matches/credentials.ts';

/**
 * As RFC 8628 advises for a code that people type: letters only, so that a tablet's keyboard need not be switched, and
 * no vowels, so that it spells no word. Eight of them make 25 billion codes.
 */
const ALPHABET = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 8;

/** A tournament's code. It is derived from the id, so the organiser can be shown it though only its hash is stored. */
export function joinCodeOf(serverSecret: string, id: string): string {
  const digest = createHmac('sha256', serverSecret).update(`code ${id}`).digest();
  const letters = Array.from({ length: LENGTH }, (_, at) => ALPHABET[digest.readUInt32BE(4 * at) % ALPHABET.length]);
  return letters.join('');
}

/** Case, spaces and hyphens in what was typed make no difference. */
export function hashOfCode(typed: string): string {
  const upperCase = typed.normalize('NFKC').toUpperCase();
  return hashOf(upperCase.replace(/[\s\p{Pd}]/gu, ''));
}
