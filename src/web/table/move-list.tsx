import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ply } from '../../core/game.ts';
import { listRolls } from '../../view/sentences.ts';
import type { Skin } from '../skins/skin.ts';
import { t, translateName } from '../translate.ts';
import type { TableState } from './state.ts';
import { Stepper } from './stepper.tsx';
import type { Stepping } from './use-stepping.ts';
import { moveText } from './wording.ts';

/** In pixels. The strip fades out at its left edge, to show that it goes on. */
const FADED_EDGE = 16;

/** In characters. Four short labels fit on a line of the list, and two narrow ones. */
const MAX_SHORT_LABEL = 10;
const MAX_NARROW_LABEL = 30;

interface MoveListProps {
  readonly state: Pick<TableState, 'history' | 'names'>;
  readonly skin: Skin;
  readonly stepping: Stepping;
  /** Shown until there is a move. */
  readonly whenEmpty?: ComponentChildren;
  /** Shown after the move that has an index in the history. */
  readonly markOf?: (ply: number) => ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A move with the rolls that belong to it. `end` is the length of the history after them. */
interface Entry extends Ply {
  readonly end: number;
  /** The move's own index in the history. */
  readonly index: number;
  /** How many moves have been played up to here, not counting rolls. */
  readonly count: number;
}

/** The moves so far. They are a list where there is height for one, and otherwise a strip that scrolls sideways. */
export function MoveList({ state, skin, stepping, whenEmpty, markOf, children }: MoveListProps): VNode {
  const { history, names } = state;
  const list = useRef<HTMLOListElement>(null);
  const entries = entriesOf(history.map((ply) => ({ ...ply, label: moveText(ply.label) })));
  // An opening roll or a deal is no move yet.
  const showsStart = entries.length === 0 || (Boolean(whenEmpty) && entries.every(({ seat }) => seat === null));
  const current = entries.findLast(({ end }) => end <= stepping.ply);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // The observer also calls back once at the start.
    const observer = new ResizeObserver(() => showCurrentMove(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [stepping.ply, history]);

  return (
    <section class="moves" aria-label={t('web.moves')}>
      <div class="moves-layout">
        {showsStart ? (
          <div class="no-moves">{whenEmpty || <p class="quiet">{t('web.no-moves')}</p>}</div>
        ) : (
          <ol
            ref={list}
            aria-label={t('web.moves')}
            data-long={entries.some(({ label }) => label.length > MAX_SHORT_LABEL) || undefined}
          >
            {entries.map((entry) => {
              const { seat, label, number, end } = entry;
              const isPaired = number !== undefined;
              return (
                <li
                  key={end}
                  data-pair={isPaired ? seat : undefined}
                  data-wide={label.length > MAX_NARROW_LABEL || undefined}
                >
                  <button
                    type="button"
                    data-number={numberOf(entry)}
                    aria-current={entry === current || undefined}
                    tabIndex={entry === (current ?? entries[0]) ? 0 : -1}
                    onClick={() => stepping.goTo(end)}
                  >
                    {seat !== null && !isPaired && <span class="token">{skin.drawToken(seat)}</span>}
                    {seat !== null && <span class="visually-hidden">{translateName(names[seat])}: </span>}
                    {label}
                    {markOf?.(entry.index)}
                  </button>
                </li>
              );
            })}
          </ol>
        )}
        {!showsStart && <Stepper stepping={stepping} />}
        {children}
      </div>
    </section>
  );
}

/** Scrolls only the list, and only if it must, so that a move that was just tapped stays under the finger. */
function showCurrentMove(list: HTMLElement): void {
  const item = list.querySelector<HTMLElement>('[aria-current]')?.parentElement;
  const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0, offsetHeight = 0 } = item ?? {};
  list.scrollLeft = Math.min(
    offsetLeft - FADED_EDGE,
    Math.max(list.scrollLeft, offsetLeft + offsetWidth - list.clientWidth),
  );
  list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
}

/** The number before an entry: the game's own move number if it has one, as in chess, and otherwise a running count. */
function numberOf({ number, seat, count }: Entry): string {
  if (number !== undefined) return `${number}.`;
  return seat === null ? '' : String(count);
}

/**
 * Joins each roll of the dice to the move before it, or if the roll starts a turn, to the move after it. A deal is one
 * entry.
 */
function entriesOf(history: readonly Ply[]): Entry[] {
  const entries: Entry[] = [];
  let count = 0;
  for (const [index, ply] of history.entries()) {
    if (ply.seat !== null) count++;
    const previous = entries.at(-1);
    const own = { ...ply, index, end: index + 1, count };
    if (previous && previous.seat !== null && ply.seat === null && !ply.startsTurn) {
      entries.splice(-1, 1, { ...previous, label: `${previous.label} (${ply.label})`, end: own.end });
    } else if (previous?.startsTurn && ply.seat !== null) {
      entries.splice(-1, 1, { ...own, label: `${previous.label}: ${ply.label}` });
    } else if (previous?.seat === null && ply.seat === null) {
      entries.splice(-1, 1, {
        ...own,
        label: listRolls(history.slice(previous.index, own.end)),
        index: previous.index,
      });
    } else entries.push(own);
  }
  return entries;
}
