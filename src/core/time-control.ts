/** Minutes for the game with seconds added for each move, or days for each move. */
export type TimeControl = { readonly minutes: number; readonly increment: number } | { readonly days: number };

/** "5 min + 3 s", or "2 days a move". */
export function describeTimeControl(control: TimeControl): string {
  if ('days' in control) return `${control.days} ${control.days === 1 ? 'day' : 'days'} a move`;
  return `${control.minutes} min${control.increment > 0 ? ` + ${control.increment} s` : ''}`;
}
