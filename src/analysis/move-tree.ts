import type { Ply, Rules } from '../core/game.ts';
import { ok, type Result } from '../core/result.ts';
import { guarded } from '../match/replay.ts';
import { playStep, type Step } from '../view/line.ts';
import type { Shape } from './shapes.ts';

/** A position in a tree of moves, with the move that leads to it and what has been noted about that move. */
export class MoveNode {
  /** The first is the main line, and the others are its variations. */
  readonly children: MoveNode[] = [];
  readonly parent: MoveNode | undefined;
  /** The root has none. */
  readonly ply: Ply | undefined;
  readonly state: unknown;
  /** How many moves the players have made up to here. Rolls are not counted. */
  readonly moveCount: number;
  /** A comment that stands before the first move of a variation. */
  preface = '';
  comment = '';
  /** Numeric Annotation Glyphs (NAGs): 1 is "!". */
  glyphs: readonly number[] = [];
  shapes: readonly Shape[] = [];
  /** The commands in the comment that other programs read, such as `[%clk 0:01:00]`. They are kept, and not shown. */
  commands: readonly string[] = [];
  private readonly rules: Rules;

  /** Without a parent it is the root, which holds the rules' initial state. */
  constructor(rules: Rules, step?: Step & { readonly parent: MoveNode }) {
    this.rules = rules;
    this.parent = step?.parent;
    this.ply = step?.ply;
    this.state = step ? step.state : rules.initial;
    this.moveCount = step ? step.parent.moveCount + (step.ply.seat === null ? 0 : 1) : 0;
  }

  /** The nodes from the first move to this one. */
  get path(): MoveNode[] {
    const path: MoveNode[] = [];
    for (let node: MoveNode = this; node.parent; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** The ids of the moves that lead here. */
  get moves(): string[] {
    return this.path.map(({ ply }) => (ply as Ply).id);
  }

  /** The last position of the line that this one is in. */
  get lineEnd(): MoveNode {
    let node: MoveNode = this;
    while (node.children[0]) node = node.children[0];
    return node;
  }

  /** The first move of the innermost variation that this one is in. On the main line there is none. */
  get variationStart(): MoveNode | undefined {
    return this.path.findLast((node) => node.parent?.children[0] !== node);
  }

  /** The position after a move, given by its id or as a person would type it. It is added to the tree if it is new. */
  play(text: string): Result<MoveNode> {
    const step = guarded(() => playStep(this.rules, this.state, text));
    if (!step.ok) return step;
    const known = this.children.find(({ ply }) => ply?.id === step.value.ply.id);
    const child = known ?? new MoveNode(this.rules, { ...step.value, parent: this });
    if (!known) this.children.push(child);
    return ok(child);
  }

  /** Plays some moves, one after another. Those before a refused one stay in the tree. */
  playAll(moves: readonly string[]): Result<MoveNode> {
    let reached: Result<MoveNode> = ok(this);
    for (const move of moves) if (reached.ok) reached = reached.value.play(move);
    return reached;
  }

  /** Exchanges the variation that this position is in with the line that it branches from. */
  promote(): void {
    const start = this.variationStart;
    start?.parent?.children.unshift(...start.parent.children.splice(start.parent.children.indexOf(start), 1));
  }

  /** Takes this move and all that follows it out of the tree. It returns the function that puts them back. */
  remove(): () => void {
    const siblings = this.parent?.children ?? [];
    const index = siblings.indexOf(this);
    siblings.splice(index, 1);
    return () => void siblings.splice(index, 0, this);
  }
}
