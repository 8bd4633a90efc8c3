// A game's moves and reports as the page shows them, and how they are joined into sentences.

import type { MoveInfo, Ply } from '../../core/game.ts';
import { numberedLabel } from '../../view/line.ts';
import { labelAmong } from '../../view/sentences.ts';
import { figurines } from '../device/preferences.ts';
import { hasChessMoves, pageLanguage, t, translate } from '../translate.ts';

const FIGURINES: Readonly<Record<string, string>> = { K: '♔', Q: '♕', R: '♖', B: '♗', N: '♘' };
/** A piece's letter at the start of a move in algebraic notation, or after the sign of a promotion. */
const PIECE_LETTER = /^[KQRBN](?=[a-z]?\d*x?[a-z]\d)|(?<==)[KQRBN]/g;

/** The letters are English, so they are the default only in English. */
export function showsFigurines(): boolean {
  const choice = figurines.current.value;
  return choice === 'by-language' ? pageLanguage().code !== 'en' : choice === 'on';
}

export function moveText(label: string): string {
  const text = translate(label);
  return hasChessMoves() && showsFigurines()
    ? text.replace(PIECE_LETTER, (letter) => FIGURINES[letter] ?? letter)
    : text;
}

/** A move on its own, with its number if the game has one. */
export function numberedMoveText(ply: Ply): string {
  return numberedLabel({ ...ply, label: moveText(ply.label) });
}

/** Makes a function that gives the text of any of these moves, by its id. */
export function moveTextAmong(moves: readonly MoveInfo[]): (id: string) => string {
  return (id) => moveText(labelAmong(moves)(id));
}

/** A move or a roll for a screen reader. */
export function spokenMove({ label, speech }: Ply): string {
  return translate(speech ?? label);
}

/** A scene's note, or any other text that a game may leave out. */
export function sceneText(text: string | undefined): string | undefined {
  return text && translate(text);
}

function endsSentence(text: string): boolean {
  return /[\p{Sentence_Terminal}…]$/u.test(text);
}

/** Adds the language's full stop to a text that has none, such as a scene's report. */
export function asSentence(text: string | undefined): string {
  if (!text) return '';
  return endsSentence(text) ? text : t('web.full-stop', { sentence: text });
}

/** A status line, with what the scene asks the player to pick. */
export function withPrompt(status: string, prompt: string | undefined): string {
  if (prompt === undefined) return status;
  const asked = translate(prompt);
  return endsSentence(status)
    ? joinSentences(status, asked)
    : t('play.turn-and-prompt', { turn: status, prompt: asked });
}

export function joinSentences(...sentences: readonly (string | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
