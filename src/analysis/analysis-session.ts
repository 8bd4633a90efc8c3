import { ok, type Result } from '../core/result.ts';
import type { Analysis } from './analysis.ts';
import { withMoveGlyph } from './glyphs.ts';
import type { MoveNode } from './move-tree.ts';
import { type Shape, toggleShape } from './shapes.ts';

/** `edit` is a change to the tree, and `step` only shows another position of it. */
type AnalysisChange = 'edit' | 'step';

/** An analysis with the position that is shown. Every command acts on that position. */
export class AnalysisSession {
  readonly analysis: Analysis;
  private node: MoveNode;
  /** The last deletion, until anything else happens. */
  private deleted: { readonly node: MoveNode; readonly restore: () => void } | undefined;
  private readonly listeners = new Set<(change: AnalysisChange) => void>();

  constructor(analysis: Analysis, shown: MoveNode = analysis.root) {
    this.analysis = analysis;
    this.node = shown;
  }

  get current(): MoveNode {
    return this.node;
  }

  /** The first of the moves that `restore` would bring back. */
  get lastDeleted(): MoveNode | undefined {
    return this.deleted?.node;
  }

  /** It returns the function that unsubscribes. */
  subscribe(listener: (change: AnalysisChange) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  goTo(node: MoveNode | undefined): void {
    if (node && node !== this.node) this.publish('step', node);
  }

  /** Goes to the same move of the variation above or below the one that is shown. */
  switchVariation(by: 1 | -1): void {
    const branch = this.node.path.findLast(({ parent }) => (parent?.children.length ?? 0) > 1);
    const siblings = branch?.parent?.children ?? [];
    this.goTo(branch && siblings[siblings.indexOf(branch) + by]);
  }

  /** Plays moves for either side. One that the tree does not have yet starts a variation. */
  play(...moves: readonly string[]): Result<void> {
    let [node, change]: [MoveNode, AnalysisChange] = [this.node, 'step'];
    for (const move of moves) {
      const known = node.children.length;
      const played = node.play(move);
      if (!played.ok && node === this.node) return played;
      if (!played.ok) break;
      if (node.children.length > known) change = 'edit';
      node = played.value;
    }
    this.publish(change, node);
    return ok(undefined);
  }

  promote(): void {
    this.node.promote();
    this.publish('edit');
  }

  makeMainLine(): void {
    while (this.node.variationStart) this.node.promote();
    this.publish('edit');
  }

  /** Deletes the move that led here, with all that follows it. */
  delete(): void {
    const { node } = this;
    if (node.parent) this.publish('edit', node.parent, { node, restore: node.remove() });
  }

  restore(): void {
    const { deleted } = this;
    deleted?.restore();
    if (deleted) this.publish('edit', deleted.node);
  }

  /** `glyph` is from 1 to 6, or 0 for none. */
  annotate(comment: string, glyph: number): void {
    const { node } = this;
    node.comment = comment.trim();
    node.glyphs = withMoveGlyph(node.glyphs, glyph);
    this.publish('edit');
  }

  draw(shape: Shape): void {
    this.node.shapes = toggleShape(this.node.shapes, shape);
    this.publish('edit');
  }

  clearShapes(): void {
    this.node.shapes = [];
    this.publish('edit');
  }

  private publish(change: AnalysisChange, shown: MoveNode = this.node, deleted?: AnalysisSession['deleted']): void {
    this.node = shown;
    this.deleted = deleted;
    for (const listener of [...this.listeners]) listener(change);
  }
}
