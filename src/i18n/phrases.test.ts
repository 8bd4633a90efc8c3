import { expect, test } from 'vitest';
import { englishWordsIn, PSEUDO_CATALOGUE } from '../../test/pseudo-language.ts';
import { CARD_BACK, DECK, playingCard } from '../core/cards.ts';
import { guideOf } from '../core/guide.ts';
import { describeMoves } from '../core/moves.ts';
import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { meterValue } from '../core/scene.ts';
import { loadGames } from '../games/catalogue.ts';
import { Match } from '../match/match.ts';
import { piecesOffBoard } from '../view/scene-parts.ts';
import { CatalogueTranslator } from './translator.ts';

const MAX_PLIES = 400;
/** Options under which a game says things that it does not say by default, or gets to them sooner. */
const OPTIONS = {
  battle: [{}, ...Array(8).fill({ rules: 'duel' })],
  backgammon: [{ points: 3 }],
  chess: [{}, { fen: 'r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1' }],
  hex: Array(12).fill({ size: 2 }),
  stratego: [{}, { drawAfter: 5 }],
  tictactoe: Array(12).fill({}),
};

const translator = new CatalogueTranslator('de', PSEUDO_CATALOGUE);
const untranslated = (texts, games) =>
  [...new Set(texts)].filter((text) => text && englishWordsIn(translator.text(text, games)).length > 0);

function textsOfScene(scene) {
  const { board, meters = [], trays = [], pickLabels = {} } = scene;
  const labelled = [...(board?.pieces ?? []), ...(board?.cells ?? []), ...piecesOffBoard(scene), ...meters, ...trays];
  return [
    ...[scene.prompt, scene.report, scene.note, scene.verdict, ...Object.values(pickLabels)],
    ...labelled.map(({ label }) => label),
    ...meters.flatMap((meter) => [meterValue(meter), ...(meter.tags ?? [])]),
    ...(board?.shapes ?? []).map(({ text }) => text),
  ];
}

function textsOfRandomGame(game, options, seed) {
  const random = seededRandom(seed);
  const match = unwrap(Match.create(game, { options, random }));
  const texts = textsOfScene(match.seenBy(0).scene);
  while (match.status.kind !== 'over' && match.plyCount < MAX_PLIES) {
    const moves = describeMoves(match.rules, match.state);
    texts.push(...moves.flatMap(({ label, help, speech }) => [label, help, speech]));
    unwrap(match.play(moves[Math.floor(random() * moves.length)].id));
    texts.push(...textsOfScene(match.seenBy(0).scene));
  }
  return [...texts, ...match.history.flatMap(({ label, speech }) => [label, speech])];
}

test.each(await loadGames())('all the text of $id is among the phrases', (game) => {
  const { steps, legend = [] } = guideOf(game);
  const texts = [
    ...[
      game.title,
      game.summary,
      ...(game.sides ?? []),
      ...(game.exchange?.formats.filter((name) => /[a-z]/.test(name)) ?? []),
    ],
    ...Object.values(game.options).flatMap(({ label, help, choices = [] }) => [label, help, ...choices]),
    ...[...steps, ...legend].flatMap(({ text, name }) => [text, name]),
    ...(OPTIONS[game.id] ?? [{}]).flatMap((options, seed) => textsOfRandomGame(game, options, seed)),
  ];
  expect(texts.length).toBeGreaterThan(30);
  expect(untranslated(texts, { current: game, others: [] })).toEqual([]);
});

test('so is every playing card', () => {
  expect(untranslated([CARD_BACK, ...DECK.map(playingCard)].map(({ label }) => label))).toEqual([]);
});
