import { useRef, useState } from 'preact/hooks';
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
