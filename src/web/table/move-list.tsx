import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ply } from '../../match/match.ts';
import type { Skin } from '../skins/skin.ts';
import type { TableState } from './state.ts';

export function MoveList({ state, skin }: { readonly state: TableState; readonly skin: Skin }): VNode {
  const { history, names } = state;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [history.length]);

  return (
    <section class="card moves">
      <h2 id="moves-heading">Moves</h2>
      {history.length === 0 ? (
        <p class="quiet">No moves yet.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the list
        <ol ref={list} aria-labelledby="moves-heading" tabIndex={0}>
          {withRolls(history).map(({ seat, label }, index) => (
            <li key={index}>
              {seat !== null && <span class="token">{skin.drawToken(seat)}</span>}
              {seat !== null && <span class="spoken">{names[seat]}: </span>}
              {label}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** Writes each chance outcome after the move that led to it. */
function withRolls(history: readonly Ply[]): Ply[] {
  const entries: Ply[] = [];
  for (const ply of history) {
    const cause = ply.seat === null && entries.at(-1)?.seat !== null ? entries.pop() : undefined;
    entries.push(cause ? { ...cause, label: `${cause.label} (${ply.label})` } : ply);
  }
  return entries;
}
