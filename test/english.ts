// The English that a catalogue translates, in the shape of a catalogue.
import { PHRASES } from '../src/i18n/phrases.ts';

const modules = import.meta.glob('../src/i18n/en/*.ts', { eager: true });

/** Each file of the English catalogue, with the functions that it exports to make messages. */
export const ENGLISH_FILES = Object.entries(modules).map(([file, exported]) => ({
  file,
  makers: Object.values(exported).filter((value) => typeof value === 'function' && 'templates' in value),
}));

const templates = ENGLISH_FILES.flatMap(({ makers }) => makers).flatMap((make) => Object.entries(make.templates));

export const ENGLISH_CATALOGUE = {
  // Only a game's author sees the page of `twoply dev`.
  messages: Object.fromEntries(templates.filter(([code]) => !code.startsWith('dev.'))),
  phrases: Object.fromEntries(
    Object.entries(PHRASES).map(([section, phrases]) => [
      section,
      Object.fromEntries(phrases.map((phrase) => [phrase, phrase])),
    ]),
  ),
};
