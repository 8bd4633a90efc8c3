import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveGlyphOf } from '../../analysis/glyphs.ts';
import type { MoveNode } from '../../analysis/move-tree.ts';
import type { Ply } from '../../core/game.ts';
import { MOVE_GLYPHS } from '../../core/record-builder.ts';
import { numberBefore } from '../../view/line.ts';
import { moveText } from '../table/wording.ts';
import { t } from '../translate.ts';

interface TreeViewProps {
  readonly root: MoveNode;
  readonly current: MoveNode;
  goTo(node: MoveNode): void;
  /** Called for a right click or a long press on a move. */
  onMenu(node: MoveNode): void;
  readonly children?: ComponentChildren;
}

/** The moves as running text, with each variation indented under the move that it replaces. */
export function TreeView({ root, current, goTo, onMenu, children }: TreeViewProps): VNode {
  const tree = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = tree.current;
    const move = list?.querySelector<HTMLElement>('[aria-current]');
    if (!list || !move) return;
    // This scrolls only the list, and only if it must, so that a move that was just tapped stays under the finger.
    const bottom = move.offsetTop + move.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(move.offsetTop, Math.max(list.scrollTop, bottom));
    if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
  }, [current]);

  function drawMove(node: MoveNode, number: string, label: string): VNode {
    const glyph = moveGlyphOf(node.glyphs);
    return (
      <button
        type="button"
        data-number={number}
        aria-current={node === current || undefined}
        tabIndex={node === current ? 0 : -1}
        onClick={() => goTo(node)}
        onContextMenu={(event) => {
          event.preventDefault();
          onMenu(node);
        }}
      >
        {label}
        {glyph > 0 && <b data-glyph={glyph}>{MOVE_GLYPHS[glyph - 1]}</b>}
      </button>
    );
  }

  function drawLine(first: MoveNode | undefined): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    let startsLine = true;
    for (let node = first; node; node = node.children[0]) {
      const ply = node.ply as Ply;
      const [main, ...others] = node.parent?.children ?? [];
      const variations = node === main ? others : [];
      const number =
        ply.number === undefined && ply.seat !== null ? `${node.moveCount}.` : numberBefore(ply, startsLine);
      parts.push(drawComment(node.preface), drawMove(node, number, moveText(ply.label)), drawComment(node.comment));
      parts.push(...variations.map((variation) => <div class="variation">{drawLine(variation)}</div>));
      startsLine = variations.length > 0 || node.comment !== '';
    }
    return parts;
  }

  return (
    <section class="moves" aria-label={t('web.moves')}>
      <div class="moves-layout">
        <div ref={tree} class="tree move-line">
          {drawMove(root, '', t('board.start'))}
          {drawComment(root.comment)}
          {drawLine(root.children[0])}
        </div>
        {children}
      </div>
    </section>
  );
}

function drawComment(comment: string): VNode | null {
  return comment === '' ? null : <bdi class="comment">{comment}</bdi>;
}
