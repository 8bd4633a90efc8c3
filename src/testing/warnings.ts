// What breaks no rule, but is probably not what a game's author meant. Each becomes a warning.

import type { Art } from '../core/art.ts';
import { parseCell } from '../core/cell.ts';
import type { Game, MoveInfo, Rules } from '../core/game.ts';
import { describeMoves } from '../core/moves.ts';
import { type Scene, THEMES } from '../core/scene.ts';
import { maskForMover } from '../core/secrets.ts';
import { quote } from '../core/text.ts';
import { listChoices } from '../i18n/message.ts';
import { pickLabel, picksOffBoard, picksOnBoard, piecesOffBoard } from '../view/scene-parts.ts';
import { OPTIONAL_RULES } from './check-rules.ts';
import { findUnusableTranslations } from './check-translations.ts';
import { sameJson } from './json.ts';
import { type OnUnknown, walkScene } from './scene-fields.ts';

const GAME_MEMBERS = 'id title summary sides opening closing options guide puzzles exchange translations'.split(' ');
const RULES_MEMBERS = [...OPTIONAL_RULES, 'preview', 'otherPicks', 'solver', 'editor', 'isSimultaneous'];
const SECRETS_MEMBERS = ['mask', 'sample', 'maskMove', 'reveals'];
const SETUP_MEMBERS = ['isDue', 'suggest', 'swap', 'place', 'turn'];
const MOVE_FIELDS = ['id', 'label', 'picks', 'help', 'speech', 'number', 'startsTurn', 'paths'];
/** In characters of their URLs. Every visitor loads them with the rules, and with the list of games. */
const MAX_IMAGES_LENGTH = 700_000;

/** Collects a game's likely mistakes, one warning for each kind. */
export class Warnings {
  private readonly found = new Map<string, string>();
  private firstArt: { readonly art: Art | undefined } | undefined;

  get list(): string[] {
    return [...this.found.values()];
  }

  checkGame(game: Game, rules: Rules): void {
    this.checkMembers('The game', game, GAME_MEMBERS);
    this.checkMembers('The rules', rules, RULES_MEMBERS);
    this.checkMembers('The secrets', rules.secrets, SECRETS_MEMBERS);
    this.checkMembers('The setup', rules.setup, SETUP_MEMBERS);
    for (const problem of findUnusableTranslations(game.translations)) this.warn(problem, problem);
  }

  checkPosition(rules: Rules, state: unknown): void {
    const scene = rules.scene(maskForMover(rules, state));
    walkScene(scene, this.onUnknown);
    this.checkAppearance(scene);
    const status = rules.status(state);
    if (status.kind !== 'turn' || rules.setup?.isDue(state, status.seat)) return;
    const moves = describeMoves(rules, state);
    this.checkMembers('A move from describe()', moves[0], MOVE_FIELDS);
    this.checkPicks(scene, moves, rules.preview !== undefined);
  }

  private warn(kind: string, warning: string): void {
    if (!this.found.has(kind)) this.found.set(kind, warning);
  }

  /** An object may have members of its own, such as helpers, so only a near miss of a known name is reported. */
  private checkMembers(owner: string, given: object | undefined, known: readonly string[]): void {
    const unused = known.filter((name) => !(name in (given ?? {})));
    for (const name of Object.keys(given ?? {})) {
      const meant = known.includes(name) ? undefined : nearestTo(name, unused);
      if (meant)
        this.warn(
          `${owner} ${name}`,
          `${owner} ${verbFor(owner)} ${quote(name)}, which nothing reads.${advise(meant)}`,
        );
    }
  }

  private readonly onUnknown: OnUnknown = (path, field, known) => {
    const place = path.replace(/\[\d+\]/g, '[]');
    this.warn(
      `${place} ${field}`,
      `${place} has ${quote(field)}, which nothing reads.${advise(nearestTo(field, known))}`,
    );
  };

  private checkAppearance(scene: Scene): void {
    const { theme, art, board } = scene;
    if (theme && theme !== 'plain' && !THEMES.some((known) => known === theme)) {
      const advice = advise(nearestTo(theme, THEMES)) || ` The themes are ${listChoices(THEMES)}.`;
      this.warn('theme', `There is no theme ${quote(theme)}, so the game gets the plain look.${advice}`);
    }
    const figures = Object.keys(art?.figures ?? {});
    for (const { kind } of [...(board?.pieces ?? []), ...piecesOffBoard(scene)]) {
      // A theme has drawings of its own.
      if (typeof kind !== 'string' || figures.length === 0 || figures.includes(kind)) continue;
      const meant = nearestTo(kind, figures);
      if (meant || !theme)
        this.warn(`kind ${kind}`, `The art has no figure for the kind ${quote(kind)}.${advise(meant)}`);
    }
    if (!this.firstArt) this.checkImages(art);
    this.firstArt ??= { art };
    if (!sameJson(art, this.firstArt.art)) {
      this.warn('art', 'The art changes during the game, but lists of games and the wall show only its first.');
    }
  }

  private checkImages(art: Art | undefined): void {
    const images = Object.values(art?.figures ?? {}).filter((drawing) => typeof drawing === 'string');
    const length = images.reduce((sum, image) => sum + image.length, 0);
    if (length > MAX_IMAGES_LENGTH) {
      this.warn('images', `The images come to ${Math.round(length / 1000)} kB, which every visitor must load.`);
    }
  }

  private checkPicks(scene: Scene, moves: readonly MoveInfo[], hasPreview: boolean): void {
    const touchable = new Set([...picksOnBoard(scene), ...picksOffBoard(scene)]);
    for (const { picks } of moves) {
      // A preview may bring more to touch, and more labels.
      for (const pick of hasPreview ? picks.slice(0, 1) : picks) {
        if (touchable.has(pick) || pickLabel(scene, pick) !== undefined || typeof pick !== 'string') continue;
        const meant = [...touchable].find((each) => each.toLowerCase() === pick.toLowerCase());
        const button = `The pick ${quote(pick)} is shown as a button`;
        if (meant) this.warn('case', `${button}, since nothing in the scene has that name.${advise(meant)}`);
        else if (scene.board && parseCell(pick)) this.warn('cell', `${button}, since the board has no such cell.`);
        else if (picks.length > 1 && /\d[a-z]|[a-z]\d|_/i.test(pick)) {
          this.warn('label', `${button} with just that text. Give it one in the scene's pickLabels.`);
        }
      }
    }
  }
}

const verbFor = (owner: string): string => (owner.endsWith('s') ? 'have' : 'has');

function advise(meant: string | undefined): string {
  return meant === undefined ? '' : ` Is it meant to be ${quote(meant)}?`;
}

/** The name that a word is most likely a misspelling of, if any is near enough. */
function nearestTo(word: string, names: readonly string[]): string | undefined {
  const distances = names.map((name) => editDistance(word.toLowerCase(), name.toLowerCase()));
  const least = Math.min(...distances);
  return least <= (word.length > 5 ? 2 : 1) ? names[distances.indexOf(least)] : undefined;
}

/** Levenshtein distance, with a swap of two neighbours as one edit (optimal string alignment). */
function editDistance(first: string, second: string): number {
  const rows = [Array.from({ length: second.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let row = 1; row <= first.length; row++) {
    const distances = [row];
    rows.push(distances);
    for (let column = 1; column <= second.length; column++) {
      const replaced = at(row - 1, column - 1) + Number(first[row - 1] !== second[column - 1]);
      const isSwap = first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      const swapped = isSwap ? at(row - 2, column - 2) + 1 : Infinity;
      distances.push(Math.min(replaced, swapped, at(row - 1, column) + 1, at(row, column - 1) + 1));
    }
  }
  return at(first.length, second.length);
}
