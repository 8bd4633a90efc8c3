// Draws what lies off the board: trays, hands, piles and dice.

import type { ComponentChildren, VNode } from 'preact';
import type { Die, Figure, Scene, SceneBoard, Tray } from '../../core/scene.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import { figureOfDie, stacksOf } from '../../view/scene-parts.ts';
import type { Skin } from '../skins/skin.ts';
import { joinParts, t, translate } from '../translate.ts';
import { onScreen } from './cell-style.ts';
import type { PickNote } from './state.ts';
import type { Picking } from './use-picking.ts';

/** What is needed to draw a thing: a card, a die or a piece off the board. Without `picking`, none can be picked. */
interface ThingsContext {
  readonly skin: Skin;
  readonly names?: BySeat<string>;
  readonly picking?: Picking | undefined;
  readonly mover?: Seat | undefined;
  readonly notes?: ReadonlyMap<string, PickNote> | undefined;
}

interface ThingProps extends ThingsContext {
  readonly figure: Figure;
  readonly count?: number;
  /** A player's own piece can be tried even if it has no move, so that the rules can say why. */
  readonly isOwn?: boolean;
}

function Thing({ figure, count = figure.count ?? 1, isOwn, skin, picking, notes }: ThingProps): VNode {
  const { pick, label, isFaded, form } = figure;
  const isOffered = pick !== undefined && picking?.offered.has(pick) === true;
  const isSelected = pick !== undefined && picking?.held.includes(pick) === true;
  const note = pick === undefined ? undefined : notes?.get(pick);
  const content = (
    <>
      {skin.drawPiece(figure)}
      <span class="visually-hidden">{joinParts([translate(label), note?.speech])}</span>
      {count > 1 && <b>{count}</b>}
    </>
  );
  return (
    <li data-form={form} data-faded={isFaded || undefined} data-stacked={count > 1 || undefined}>
      {pick !== undefined && (isOffered || isSelected || isOwn) ? (
        <button
          type="button"
          data-pick={pick}
          data-best={note?.isBest || undefined}
          aria-pressed={isSelected || undefined}
          aria-disabled={!(isOffered || isSelected) || undefined}
          onClick={() => picking?.onPick(pick)}
        >
          {content}
        </button>
      ) : (
        content
      )}
    </li>
  );
}

function labelOf({ seat, label }: Tray, { names }: ThingsContext): string {
  return t('web.tray-label', { name: names?.[seat] ?? '', label });
}

/** A few small pieces, in a player's bar. */
export function TrayOfPieces({ tray, ...context }: ThingsContext & { readonly tray: Tray }): VNode | null {
  const stacks = stacksOf(tray);
  if (stacks.length === 0) return null;
  const label = labelOf(tray, context);
  // Both players' trays may hold pieces with the same pick.
  const picking = tray.seat === context.mover ? context.picking : undefined;
  return (
    <ul class="tray" aria-label={label} title={label}>
      {stacks.map((stack, index) => (
        <Thing key={index} {...context} {...stack} picking={picking} />
      ))}
    </ul>
  );
}

interface HandsProps extends ThingsContext {
  readonly hands: readonly Tray[];
  readonly side: 'near' | 'far';
  /** The picks in the hands of the player to move. */
  readonly ownPicks: readonly (string | undefined)[];
}

function Hands({ hands, side, ownPicks, ...context }: HandsProps): VNode | null {
  if (hands.length === 0) return null;
  return (
    <div class="things" data-side={side}>
      {hands.map((hand) => (
        <ul key={hand.label} class="hand" aria-label={labelOf(hand, context)}>
          {hand.pieces.map((figure, index) => {
            const isOwn = hand.seat === context.mover;
            // A move may take a card from the other hand, but a pick that both hands have means the player's own.
            const picking = isOwn || !ownPicks.includes(figure.pick) ? context.picking : undefined;
            return (
              <Thing key={`${figure.label} ${index}`} {...context} figure={figure} isOwn={isOwn} picking={picking} />
            );
          })}
        </ul>
      ))}
    </div>
  );
}

function Dice({ dice, ...context }: ThingsContext & { readonly dice: readonly Die[] }): VNode | null {
  if (dice.length === 0) return null;
  return (
    // A new roll is a new element, so that it is animated.
    <ul key={dice.map(({ value, seat }) => `${value} ${seat}`).join()} class="dice" aria-label={t('web.dice')}>
      {dice.map((die, index) => {
        const label = t(die.isUsed ? 'web.die-used' : 'web.die', { value: die.value });
        return <Thing key={index} {...context} figure={figureOfDie(die, label)} />;
      })}
    </ul>
  );
}

interface DiceOnBoardProps extends ThingsContext {
  readonly board: SceneBoard;
  readonly dice: readonly Die[] | undefined;
  readonly isFlipped: boolean;
}

export function DiceOnBoard({ board, dice = [], isFlipped, ...context }: DiceOnBoardProps): VNode | null {
  if (!board.diceAt) return null;
  const [x, y] = onScreen(board, board.diceAt, isFlipped);
  return (
    <div class="things dice-on-board" style={{ '--x': x, '--y': y }}>
      <Dice {...context} dice={dice} />
    </div>
  );
}

interface TableTopProps extends ThingsContext {
  readonly scene: Scene;
  /** Whose hand is at the bottom. */
  readonly nearSeat: Seat;
  /** The board, or where there is none, the buttons. */
  readonly children?: ComponentChildren;
}

/** All that lies between the two players' bars. Each row keeps its room while it is empty, so that nothing jumps. */
export function TableTop({ scene, nearSeat, children, ...context }: TableTopProps): VNode {
  const { board, hands = [], piles } = scene;
  const dice = board?.diceAt ? undefined : scene.dice;
  const [near, far] = [hands.filter(({ seat }) => seat === nearSeat), hands.filter(({ seat }) => seat !== nearSeat)];
  const ownPicks = hands.flatMap(({ seat, pieces }) => (seat === context.mover ? pieces.map(({ pick }) => pick) : []));
  const shared = (piles ?? dice) && (
    <div class="things" data-side="middle">
      {piles?.map(({ label, pieces }) => (
        <div key={label} class="pile">
          <ul aria-label={translate(label)}>
            {pieces.map((figure, index) => (
              <Thing key={`${figure.label} ${index}`} {...context} figure={figure} />
            ))}
          </ul>
          <small aria-hidden="true">{translate(label)}</small>
        </div>
      ))}
      {dice && <Dice {...context} dice={dice} />}
    </div>
  );
  const rows = [near[0], far[0], shared].filter(Boolean).length;
  return (
    <div class="board-container" data-felt={!board || undefined} style={{ '--thing-rows': rows }}>
      <Hands {...context} ownPicks={ownPicks} hands={far} side="far" />
      {board ? children : shared}
      {board ? shared : children}
      <Hands {...context} ownPicks={ownPicks} hands={near} side="near" />
    </div>
  );
}
