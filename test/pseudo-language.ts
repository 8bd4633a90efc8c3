// A pseudo-language: English with every letter replaced by an accented one, and each text made longer. On a page in it,
// any plain English word has bypassed the catalogue, and a text that does not fit would not fit in German either.
import { ENGLISH_CATALOGUE } from './english.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = [...'áƀçđéƒğĥíĵķĺɱñóþɋŕšţúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴẊÝŽ'];
/** The parts of a template that are syntax: a parameter, the head of a plural, and the name of a branch. */
const SYNTAX = /(\{\w+, plural, one \{|\} other \{|\{\w+\})/;

/** Each word grows by about a third, by repeating its last letter. */
function pseudo(template) {
  const accent = (word) => [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join('');
  const stretch = (word) => accent(word + word.at(-1).repeat(Math.round(word.length / 3)));
  return template
    .split(SYNTAX)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/[a-z]+/gi, stretch).replaceAll("'", '’')))
    .join('');
}

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export const PSEUDO_CATALOGUE = {
  messages: mapValues(ENGLISH_CATALOGUE.messages, pseudo),
  phrases: mapValues(ENGLISH_CATALOGUE.phrases, (section) => mapValues(section, pseudo)),
};

/** The plain English words of a text. Cells and moves, such as Nbd7 or bar/22, are not words. */
export function englishWordsIn(text) {
  const parts = text.split(/[\s\u2068\u2069]+/).filter((part) => !/\d/.test(part));
  return parts.flatMap((part) => part.match(/[a-z]{2,}/gi) ?? []);
}
