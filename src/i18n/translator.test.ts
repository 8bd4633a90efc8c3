import { describe, expect, test } from 'vitest';
import { reasonOf, withCode } from '../core/outcome.ts';
import { outcomeMessage } from './en/outcomes.ts';
import { tournamentMessage } from './en/tournament.ts';
import { chooseLanguage, ENGLISH } from './languages.ts';
import { defineMessages } from './message.ts';
import { CatalogueTranslator } from './translator.ts';

const sample = defineMessages({
  'sample.moves': '{count, plural, one {# move} other {# moves}}',
  'sample.choose': 'Choose {squares}.',
  'sample.unknown': 'There is no move {text}.',
  'sample.won': '{player} won: {reason}',
  'sample.pinned': 'the {piece} is pinned',
  'sample.new': 'Nobody has translated this.',
});

const CATALOGUE = {
  messages: {
    'web.comma': '{first}; {rest}',
    'in-a-row': '{length} w rzędzie',
    'tournament.computer': 'Komputer',
    'name.player': 'Gracz {number}',
    'name.computer': 'Komputer ({bot})',
    'sample.moves': '{count, plural, one {# ruch} few {# ruchy} other {# ruchów}}',
    'sample.choose': 'Wybierz {squares}.',
    'sample.unknown': 'Nie ma ruchu {text}.',
    'sample.won': '{player} wygrywa: {reason}',
    'sample.pinned': '{piece} jest {piece_en, select, rook {związana} other {związany}}',
  },
  phrases: {
    general: { easy: 'łatwy', '{from} to off': 'zdejmuje z {from}', '{from} to {to}': 'z {from} na {to}' },
    chess: { rook: 'wieża', king: 'król', 'black king': 'czarny król', 'taking a {piece}': 'bije: {piece}' },
    checkers: { 'black king': 'czarna damka' },
  },
};
const polish = new CatalogueTranslator('pl', CATALOGUE);
const onTable = (current, ...others) => ({ current, others });

test.each([
  [['pt-BR', 'en'], 'pt'],
  [['sv', 'DE-ch', 'en'], 'de'],
  [['en-GB', 'fr'], 'en'],
  [['zh-Hans-CN'], 'zh'],
  [['constructor', '*', ''], 'en'],
  [[], 'en'],
])('someone who prefers %j gets %s', (preferred, code) => {
  expect(chooseLanguage(preferred)).toBe(code);
});

describe('a message', () => {
  test('needs no catalogue in English', () => {
    expect(ENGLISH.text(sample('sample.choose', { squares: ['a1', 'b2', 'c3'] }))).toBe('Choose a1, b2 or c3.');
  });

  test("has the language's plurals and lists, and its nested messages translated", () => {
    const moves = [1, 3, 5].map((count) => polish.text(sample('sample.moves', { count })));
    expect(moves).toEqual(['1 ruch', '3 ruchy', '5 ruchów']);
    expect(polish.text(sample('sample.choose', { squares: ['a1', 'b2', 'c3'] }))).toBe('Wybierz a1, b2 lub c3.');
    const reason = outcomeMessage('in-a-row', { length: 4 });
    expect(polish.text(sample('sample.won', { player: '{1}', reason }))).toBe('{1} wygrywa: 4 w rzędzie');
  });

  test('is found for a result that the first release stored without a code', () => {
    expect(polish.text(reasonOf(withCode({ winner: 0, reason: '5 in a row' })))).toBe('5 w rzędzie');
  });

  test('can agree with the gender of a piece', () => {
    const pinned = ['rook', 'king', 'wizard'].map((piece) => polish.text(sample('sample.pinned', { piece })));
    expect(pinned).toEqual(['wieża jest związana', 'król jest związany', 'wizard jest związany']);
  });

  test('stays in English if the catalogue lacks it, or if it lacks a parameter', () => {
    expect(polish.text(sample('sample.new'))).toBe('Nobody has translated this.');
    expect(polish.text({ code: 'constructor', text: "A game file's own code." })).toBe("A game file's own code.");
    expect(polish.text({ code: 'sample.choose', text: 'Choose.' })).toBe('Choose.');
  });

  test.each(['{text}', "'{'", '#', '$&', '<b>', '\\u0041', 'rook', 'Player 1', '007', '12345'])(
    "keeps a user's %s as typed",
    (text) => {
      expect(polish.text(sample('sample.unknown', { text }))).toBe(`Nie ma ruchu ${text}.`);
    },
  );

  test('isolates its values in a right-to-left language, and has Latin digits', () => {
    const arabic = new CatalogueTranslator('ar', CATALOGUE);
    expect(arabic.text(sample('sample.unknown', { text: '11-15' }))).toBe('Nie ma ruchu \u206811-15\u2069.');
    expect(arabic.text(sample('sample.moves', { count: 3 }))).toBe('3 ruchy');
  });
});

test('only a name that the program gives is translated', () => {
  const names = ['Player 2', 'Computer (easy)', 'Player One', 'Player king', 'Computer (Bo)', 'rook'];
  expect(names.map((name) => polish.name(name))).toEqual(['Gracz 2', 'Komputer (łatwy)', ...names.slice(2)]);
});

test("so is the name of a tournament's computer", () => {
  expect(polish.name(tournamentMessage('tournament.computer').text)).toBe('Komputer');
});

describe("a game's text", () => {
  test('is matched against templates, whose values are translated in turn', () => {
    expect(polish.text('e2 to e4, taking a rook')).toBe('z e2 na e4; bije: wieża');
    expect(polish.text('7 to 3, 5 to off')).toBe('z 7 na 3; zdejmuje z 5');
  });

  test('stays whole if any part of it is unknown', () => {
    for (const text of ['Go back to start', 'e2 to e4, taking a wizard']) expect(polish.text(text)).toBe(text);
  });

  test("is taken from the game's own section first", () => {
    expect(polish.text('black king', onTable({ id: 'checkers' }))).toBe('czarna damka');
    expect(polish.text('black king', onTable({ id: 'chess960' }))).toBe('czarny król');
    expect(polish.text('black king', onTable({ id: 'constructor' }))).toBe('czarny król');
  });

  const pl = {
    rook: 'gawron',
    'Take {count} stones': '{count, plural, one {Weź # kamień} few {Weź # kamienie} other {Weź # kamieni}}',
    '{0} guessed {word}': '{0} zgaduje: {word}',
    Broken: '{count, plural,',
    '{all}': 'never',
  };
  const games = onTable({ id: 'birds', translations: { pl } });

  test("is taken from a game file's translations before all", () => {
    expect(polish.text('rook', games)).toBe('gawron');
    expect(polish.text('Take 3 stones', games)).toBe('Weź 3 kamienie');
    expect(polish.text('{0} guessed two words', games)).toBe('{0} zgaduje: two words');
    expect(polish.text({ code: 'birds.rook', text: 'rook' }, games)).toBe('gawron');
  });

  test('stays in English if its translation cannot be used', () => {
    for (const text of ['Broken', 'Anything else', 'Take no stones']) expect(polish.text(text, games)).toBe(text);
  });

  test('counts by a negative number or a fraction', () => {
    expect(['Take -2 stones', 'Take 2.5 stones'].map((text) => polish.text(text, games))).toEqual([
      'Weź -2 kamienie',
      'Weź 2,5 kamieni',
    ]);
  });

  test("is taken from another game's translations only if nothing else has it", () => {
    const beside = onTable({ id: 'chess' }, games.current);
    expect(['rook', 'Take 1 stones'].map((text) => polish.text(text, beside))).toEqual(['wieża', 'Weź 1 kamień']);
  });

  test('keeps a lone word in a game file with no translation, unless that is chess', () => {
    expect(polish.text('king', onTable({ id: 'words' }))).toBe('king');
    expect(polish.text('king', onTable({ id: 'centaur', exchange: { formats: ['PGN'] } }))).toBe('król');
  });

  test('is found at any length if it is exact, and is not matched at length against the loose templates', () => {
    const long = `${'1 to '.repeat(200)}1`;
    expect(polish.text(long)).toBe(long);
    expect(polish.text(long, onTable({ id: 'long', translations: { pl: { [long]: 'Droga' } } }))).toBe('Droga');
  });

  test.each([ENGLISH, polish])('may be of any type, as may a member named translations', (translator) => {
    const odd = onTable({ id: 'odd', translations: [[0, 1]] });
    expect([null, undefined, 3, true].map((text) => translator.text(text, odd))).toEqual(['', '', '3', 'true']);
    expect(translator.text({ ...sample('sample.unknown', { text: '' }), params: { text: null } })).toMatch(/ \.$/);
  });
});
