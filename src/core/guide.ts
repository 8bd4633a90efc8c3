import type { Message } from '../i18n/message.ts';
import { parseCell } from './cell.ts';
import { createRules, type Game } from './game.ts';
import { cellsOf } from './layouts.ts';
import { describeMoves } from './moves.ts';
import { type OptionValues, resolveOptions } from './options.ts';
import { playThrough } from './position.ts';
import { ok, type Result } from './result.ts';
import type { Figure, Scene } from './scene.ts';
import { maskState } from './secrets.ts';

/** How to play a game, as plain data. */
export interface Guide {
  readonly steps: readonly GuideStep[];
  /** The kinds of piece, which a table lists beside the board. */
  readonly legend?: readonly LegendEntry[];
}

/** One rule of a game, in a sentence or two. */
export interface GuideStep {
  readonly text: string | Message;
  readonly picture?: GuidePicture;
}

/** A position that illustrates a step. It is played through the rules, and shown as the first player sees it. */
export interface GuidePicture {
  /** The moves that lead to it, chance outcomes included. */
  readonly moves?: readonly string[];
  /** Options that it leaves out have their defaults, so that its moves stay legal at any table. */
  readonly options?: OptionValues;
  /** The cell of a piece whose legal moves are marked. */
  readonly from?: string;
  /** The bottom left and top right cells of the part of the board to show. */
  readonly area?: readonly [string, string];
}

/** One kind of piece in a guide's legend. */
export interface LegendEntry {
  readonly piece: Omit<Figure, 'label'>;
  readonly name: string | Message;
  /** How many each player has. */
  readonly count?: number;
  /** Its special rule, in a few words. */
  readonly text?: string | Message;
}

/** What a step's picture shows. */
interface Illustration {
  readonly scene: Scene;
  /** The cells that the piece on `from` can go to. */
  readonly targets: readonly string[];
}

/** A game's guide under some options. If the game gives none that can be shown, its summary is the only step. */
export function guideOf(game: Game, options?: OptionValues): Guide {
  const resolved = resolveOptions<OptionValues>(game.options, options);
  const guide = resolved.ok ? game.guide?.(resolved.value) : undefined;
  if (guide && !whyInvalidGuide(guide)) return guide;
  return { steps: game.summary ? [{ text: game.summary }] : [] };
}

/** Plays a picture's moves, or says why they or its options are refused. */
export function illustrate(game: Game, { moves = [], options, from }: GuidePicture): Result<Illustration> {
  const rules = createRules(game, options);
  if (!rules.ok) return rules;
  const state = playThrough(rules.value, moves);
  if (!state.ok) return state;
  const fromThere = describeMoves(rules.value, state.value).filter(({ picks }) => picks[0] === from);
  const scene = rules.value.scene(maskState(rules.value, state.value, 0));
  const cells = new Set(scene.board ? cellsOf(scene.board).map(({ name }) => name) : []);
  // With a preview, later picks may belong to other pieces.
  const reached = fromThere.flatMap(({ picks }) => picks.slice(1, rules.value.preview ? 2 : undefined));
  return ok({ scene, targets: reached.filter((pick) => cells.has(pick)) });
}

/** Says why a value does not have the shape of a guide, or returns `undefined` if it does. */
export function whyInvalidGuide(guide: Guide): string | undefined {
  const { steps, legend = [] } = guide ?? {};
  if (!Array.isArray(steps) || steps.length === 0) return 'A guide needs a list of steps.';
  if (!Array.isArray(legend)) return "A guide's legend must be a list.";
  for (const [index, step] of steps.entries()) {
    const problem = whyInvalidStep(step);
    if (problem) return `Step ${index + 1} of the guide ${problem}.`;
  }
  const invalid = legend.findIndex((entry) => !isLegendEntry(entry));
  if (invalid < 0) return undefined;
  return `Entry ${invalid + 1} of the guide's legend needs a piece with a seat and a symbol, and a name. Its count must be a whole number.`;
}

function whyInvalidStep(step: GuideStep | undefined): string | undefined {
  if (!step || !isText(step.text)) return 'needs a text';
  if (step.picture === undefined) return undefined;
  if (typeof step.picture !== 'object' || step.picture === null || Array.isArray(step.picture)) {
    return 'has a picture that is not an object such as { moves: [...] }';
  }
  const { moves = [], area = ['a1', 'a1'], options, from, ...others } = step.picture;
  const [unknown] = Object.keys(others);
  if (unknown) return `has a picture with "${unknown}". A picture has only moves, options, from and area`;
  if (!isTextList(moves)) return 'has a picture whose moves are not a list of texts';
  const isArea = isTextList(area) && area.length === 2 && area.every((cell) => parseCell(cell));
  return isArea ? undefined : 'has a picture whose area is not two cells';
}

function isLegendEntry(entry: LegendEntry | undefined): boolean {
  const { piece, name, count = 1, text } = entry ?? {};
  const isPiece = typeof piece?.symbol === 'string' && [0, 1, null].includes(piece.seat);
  return isPiece && isText(name) && Number.isInteger(count) && (text === undefined || isText(text));
}

function isText(text: string | Message | undefined): boolean {
  const english = typeof text === 'string' ? text : text?.text;
  return typeof english === 'string' && english.trim() !== '';
}

function isTextList(list: unknown): boolean {
  return Array.isArray(list) && list.every((each) => typeof each === 'string');
}
