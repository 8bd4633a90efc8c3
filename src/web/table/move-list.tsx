import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ply } from '../../core/game.ts';
import type { Skin } from '../skins/skin.ts';
import type { TableState } from './state.ts';
import type { Stepping } from './use-stepping.ts';

interface MoveListProps {
  readonly state: TableState;
  readonly skin: Skin;
  readonly stepping: Stepping;
  readonly children?: ComponentChildren;
}

/** A move with the rolls that followed it. `end` is the length of the history after them. */
interface Entry extends Ply {
  readonly end: number;
  /** Of the moves so far, without rolls. */
  readonly count: number;
}

export function MoveList({ state: { history, names }, skin, stepping, children }: MoveListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const entries = entriesOf(history);
  const current = entries.findLast(({ end }) => end <= stepping.ply);
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo({ top: (item?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [stepping.ply]);

  return (
    <section class="card moves">
      <h2 id="moves-heading">Moves</h2>
      {entries.length === 0 ? (
        <p class="quiet">No moves yet.</p>
      ) : (
        <ol ref={list} aria-labelledby="moves-heading">
          {entries.map((entry) => {
            const { seat, label, number, end } = entry;
            const isPaired = number !== undefined;
            return (
              <li key={end} data-pair={isPaired ? seat : undefined}>
                <button
                  type="button"
                  data-number={isPaired ? `${number}.` : seat === null ? '' : entry.count}
                  aria-current={entry === current || undefined}
                  tabIndex={entry === (current ?? entries[0]) ? 0 : -1}
                  onClick={() => stepping.goTo(end)}
                >
                  {seat !== null && !isPaired && <span class="token">{skin.drawToken(seat)}</span>}
                  {seat !== null && <span class="spoken">{names[seat]}: </span>}
                  {label}
                </button>
              </li>
            );
          })}
        </ol>
      )}
      {entries.length > 0 && children}
    </section>
  );
}

function entriesOf(history: readonly Ply[]): Entry[] {
  const entries: Entry[] = [];
  let count = 0;
  for (const [index, ply] of history.entries()) {
    if (ply.seat !== null) count++;
    const cause = ply.seat === null && entries.at(-1)?.seat !== null ? entries.pop() : undefined;
    entries.push({ ...(cause ? { ...cause, label: `${cause.label} (${ply.label})` } : ply), end: index + 1, count });
  }
  return entries;
}
