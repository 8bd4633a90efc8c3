import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { IS_APP } from '../site.ts';
import type { TableState } from './state.ts';

export interface Stepping {
  /** How many entries of the history the table shows. */
  readonly ply: number;
  /** Whether that is an earlier position than the current one. */
  readonly isLookingBack: boolean;
  goTo(ply: number): void;
}

/** Stepping through the moves, which changes nothing in the match. Any change to it returns to the current position. */
export function useStepping(state: TableState): Stepping {
  const [chosen, setChosen] = useState({ state, ply: state.history.length });
  const last = state.history.length;
  const ply = chosen.state === state ? chosen.ply : last;
  const latestRequest = useRef(chosen);
  function goTo(wanted: number): void {
    const request = { state, ply: Math.max(0, Math.min(wanted, last)) };
    latestRequest.current = request;
    const loading = state.loadPositions?.(request.ply, request.ply);
    // Positions may load out of order, so only the latest request is shown.
    if (loading) void loading.then((isLoaded) => isLoaded && latestRequest.current === request && setChosen(request));
    else setChosen(request);
  }
  return { ply, isLookingBack: ply < last, goTo };
}

/** What some keys do, by their names. */
export type KeyActions = Readonly<Record<string, () => void>>;

/** Acts on some keys, such as the arrows that step through a game, unless the board or a field has a use for them. */
export function useKeys(table: RefObject<HTMLElement | null>, actions: KeyActions): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = latest.current[event.key];
      const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!action || hasModifier || event.defaultPrevented) return;
      if ((event.target as Element).closest('input, select, textarea, dialog, [role="dialog"]')) return;
      event.preventDefault();
      action();
    }
    // An embedded table leaves the keys to its host's page, unless the focus is inside it.
    const target = IS_APP ? document.documentElement : table.current;
    target?.addEventListener('keydown', onKeyDown);
    return () => target?.removeEventListener('keydown', onKeyDown);
  }, []);
}
